name: Sphere of Law
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: prevent
  source:
    kind: filter
    all: [red]
  to: you
  amount: 2
