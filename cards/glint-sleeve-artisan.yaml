name: Glint-Sleeve Artisan
type: Creature - Dwarf Artificer
cost: '{2}{W}'
pt: 2/2
abilities:
- {kind: keyword, name: fabricate, amount: 1}
