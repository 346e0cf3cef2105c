"""The app's whole screens: the front page, the teacher's page and a pupil's."""
