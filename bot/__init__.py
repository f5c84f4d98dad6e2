"""The application: settings, command line, tables, screens and card art."""
