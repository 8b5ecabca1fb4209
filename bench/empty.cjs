// An empty program, to time the start of Node by.
