#!/no/such/python
print("2 3S 9D")
