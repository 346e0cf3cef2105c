"""Mends a lesson's text before it is read: a slip with one meaning is put right, and one with two is refused.

Every line keeps its number. The words of titles, questions and choices are never touched, since they are hashed.
"""
