name: Future Sight
type: Enchantment
cost: '{2}{U}{U}{U}'
abilities:
- kind: permit
  what: {kind: top_of}
  fits:
    kind: filter
    all: [Land]
- kind: permit
  what: {kind: top_of}
  spells_only: true
  fits:
    kind: filter
    all: [spell]
    zone: stack
