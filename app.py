"""Durak Trainer. Start it with `durak-trainer`, or with `streamlit run app.py`."""

from trainer.web.shell import navigate

navigate()
