"""The queues, processes and background work behind the routes."""
