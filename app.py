"""Durak Trainer. Start it with `durak-trainer`, or with `streamlit run app.py`."""

import streamlit as st

from trainer.web.server import surroundings
from trainer.web.streamlit_page import show

app = st.App(show, **surroundings(st.get_option("server.baseUrlPath")))
