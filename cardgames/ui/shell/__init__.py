"""The window, and the application around it.

Start with `application`, which wires everything together. `window` holds the `bars` over a `stack` of screens,
and `router` decides which screens those are. Each of the others has one job that belongs to no screen, such as
`sharing` results or reporting `crashes`.
"""
