"""Card faces and table pictures, all drawn by this code."""
