"""Pip as a puppet: his parts in each pose, how they move, and the puppeteer who works them."""
