"""Views made live: scenes go to the browser, and gestures come back."""
