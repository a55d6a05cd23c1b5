"""The platform: data, processes, engine, window and command line. It knows no particular operator."""
