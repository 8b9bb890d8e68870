"""What a trace did in Python, watched so that its pitfalls can be reported."""
