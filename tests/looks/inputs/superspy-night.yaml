game: superspy
title: Glass Harbour
seed: 7
