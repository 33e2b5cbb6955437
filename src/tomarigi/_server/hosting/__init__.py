"""Starting and stopping, and the addresses that a server answers at."""
