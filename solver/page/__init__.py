"""The page: the only code that imports Streamlit."""
