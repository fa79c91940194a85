"""The ways to run Wallbreak. Only these use Streamlit, HTTP or the terminal."""
