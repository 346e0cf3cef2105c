"""The app's front page, its menus, and the ways from it to each widget."""
