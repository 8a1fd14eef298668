"""Every screen, as a function from a visit and an event to a page or a redirect. No web framework is here.

    def screen(visit: Visit, event: Event | None) -> Page | Redirect:
        if event == Pressed("deal"):
            return Redirect(link("play"))
        return Page([Heading(Message("play-new-game")), Action("deal", Message("play-deal"))])

`pages/` has one such function for each route. A host hands what the client sent to a `tab.Tab`, and carries
its reply back.
"""
