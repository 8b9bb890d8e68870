project = "Tracing notes"
html_title = project
html_show_copyright = False
html_theme = "furo"
html_static_path = ["_static"]
templates_path = ["_templates"]
