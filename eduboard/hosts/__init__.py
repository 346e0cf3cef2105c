"""What runs a page: our own server, or Jupyter and Voilà. Each makes a context, and opens the page with it."""
