site_name: Tracing notes
# Instant navigation needs the address at which the site is served.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
nav:
  - Tracing: index.md
  - Retracing: retracing.md
theme:
  name: material
  custom_dir: overrides
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light mode }
markdown_extensions:
  - attr_list
  - pymdownx.superfences
