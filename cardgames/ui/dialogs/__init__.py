"""The dialogs, a file for each. `deal_number` is the shortest to read first.

None blocks: it is opened, and calls back. They are built on `widgets/dialog.py`.
"""
