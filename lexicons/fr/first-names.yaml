# First names that hearing favours when players introduce themselves. Any other can be said or typed.
version: 1
# Where the longer lists of the Faker package are taken from.
regions: fr_FR fr_BE fr_CA fr_CH fr_DZ en_GB
titles: >-
  Maman Papa Mamie Mamy Papi Papy Mémé Pépé Mémère Pépère Mamita Mamounette Papou Tonton Tata Tatie
  Tante Oncle Matante Mononcle Parrain Marraine Cousin Cousine Grand-mère Grand-père Grand-maman
  Grand-papa Bonne-maman Bon-papa Madame Monsieur
# The titles that no first name follows: "Maman Zoé" is two people.
alone: Maman Papa Mamounette Papou
names: >-
  Adam Adèle Adrien Agathe Agnès Ahmed Alain Alex Alexandre Alexia Alice Ambre Amélie Amine Anaïs
  André Anna Anne Anthony Antoine Arnaud Arthur Audrey Aurélie Axel Baptiste Benjamin Benoît Bernard
  Brigitte Bruno Camille Carole Caroline Catherine Cécile Cédric Céline Chantal Charles Charlotte
  Chloé Christian Christine Christophe Claire Clara Claude Clément Corinne Damien Daniel David
  Delphine Denis Didier Dominique Élise Élodie Émilie Emma Enzo Éric Ethan Eva Fabien Fanny Fatima
  Florence Florian François Françoise Frédéric Gabriel Georges Gérard Gilles Guillaume Hélène Henri
  Hugo Inès Isabelle Jack Jacqueline Jacques Jade Jean Jeanne Jérôme Joseph Jules Julie Julien
  Juliette Justine Karim Karine Kevin Laetitia Laura Laurence Laurent Léa Leïla Léna Léo Léon Lina
  Lisa Lola Lou Louis Louise Luc Lucas Lucie Maël Maman Mamie Manon Marc Margaux Marie Marine Marion
  Martin Martine Mathieu Mathilde Maxime Mehdi Mélanie Mia Michel Mohamed Monique Nadia Nathalie
  Nathan Nicolas Nicole Nina Noah Noémie Olivier Papa Papi Pascal Patricia Patrick Paul Pauline Pedro
  Philippe Pierre Quentin Raphaël Rémi Robert Romain Rose Sacha Samuel Sandrine Sarah Sébastien Simon
  Sofia Sophie Stéphane Stéphanie Sylvie Théo Thierry Thomas Tom Valentin Valérie Véronique Victor
  Vincent Virginie Xavier Yanis Yann Yves Zoé
  Ben
