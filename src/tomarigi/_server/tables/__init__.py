"""Live tables: their seats, clocks and logs."""
