"""The process behind one page of the app. It holds the page's widgets, and has no way to run code that it is sent."""
