"""The banners behind headings, one for each world."""
