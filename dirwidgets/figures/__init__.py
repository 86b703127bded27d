"""Matplotlib figures of scenes, fit for print."""
