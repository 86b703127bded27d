"""Estimates turned into plain arrays, and the state and gestures that change them.

A :class:`~dirwidgets.scenes.view.View` holds the state of one picture and builds a
:class:`~dirwidgets.scenes.model.Scene`. The widgets and the Matplotlib figures only draw scenes.
"""
