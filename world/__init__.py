"""The world around the characters: anomalies and the places that hold them."""
