"""What a room or homework can be made of."""

from dataclasses import replace

from trainer.classroom.slides import Presentation
from trainer.course import Lesson


def of_own_lesson(lesson: Lesson) -> Presentation:
    """Its ids are its teacher's to choose, so they are dropped: pupils' progress in the course goes by id."""
    return Presentation.of_lesson(
        replace(lesson, exercises=tuple(replace(e, id="") for e in lesson.exercises))
    )


def for_homework(presentation: Presentation) -> Presentation:
    """Without the activities and the demos that need a teacher."""
    slides = (s for s in presentation.slides if s.question or (s.exercise and s.seated and not s.remarks))
    return replace(presentation, slides=tuple(slides))


def count_questions(presentation: Presentation) -> int:
    return sum(slide.question is not None for slide in presentation.slides)
