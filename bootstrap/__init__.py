"""What run.py and pip need before Tomarigi is installed. None of it ships in the package."""
