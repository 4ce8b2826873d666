"""What the pages may ask of the server: a module for each screen."""
