"""The linguistics. The platform finds these operators through an entry point, as it finds any plug-in."""
