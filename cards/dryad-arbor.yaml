name: Dryad Arbor
type: Land Creature - Forest Dryad
pt: 1/1
colors: [green]
