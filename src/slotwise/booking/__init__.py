"""Internal. Bookings: collected, checked and written by code, never by the model."""
