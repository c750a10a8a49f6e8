game: mirrors
title: Glass Harbour
seed: 7
pregenerate: 3
