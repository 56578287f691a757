"""The page's shell, and the routes under /page that only it uses."""
