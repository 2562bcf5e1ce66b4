"""Internal. The database of bookings and conversations: its tables, connections and migrations."""
