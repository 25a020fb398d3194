"""The site's pages are Jinja templates. Admin's, under templates/admin/, stay in Django's language."""
