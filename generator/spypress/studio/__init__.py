"""The local web page. Nothing here is public: the routes serve our own page alone."""
