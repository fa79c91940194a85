"""The lesson: traces of the searches, and the listings that they light up."""
