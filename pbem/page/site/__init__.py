"""Building the page's files from web/, and serving, publishing and checking them."""
