"""The server: Streamlit, the routes, the request queues and the worker processes."""
