"""The server: the only package that imports Streamlit. It carries requests to `screens` and pages back."""
