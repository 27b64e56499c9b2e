name: Diregraf Ghoul
type: Creature - Zombie
cost: '{B}'
pt: 2/2
abilities:
- {kind: enters, tapped: true}
