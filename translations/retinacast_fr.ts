<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AgreementText</name>
    <message>
        <source>Mean of both graders, mm</source>
        <translation>Moyenne des deux lecteurs, mm</translation>
    </message>
    <message>
        <source>Difference, mm</source>
        <translation>Différence, mm</translation>
    </message>
    <message>
        <source>Measure and graders</source>
        <translation>Mesure et lecteurs</translation>
    </message>
    <message>
        <source>Root of the area</source>
        <translation>Racine de la surface</translation>
    </message>
    <message>
        <source>Change of the root, first to last visit</source>
        <translation>Variation de la racine, de la première à la dernière visite</translation>
    </message>
    <message>
        <source>The solid line is the bias, and the dashed ones are the 95 % limits of agreement. Adjudications do not enter.</source>
        <translation>Le trait plein est le biais, et les tirets sont les limites de concordance à 95&#xa0;%. Les arbitrages n’y entrent pas.</translation>
    </message>
</context>
<context>
    <name>Approval</name>
    <message>
        <source>✓ Approved</source>
        <translation>✓ Approuvé</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 accepte l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>--%1 takes a value such as %2</source>
        <translation>--%1 accepte une valeur telle que %2</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.</source>
        <translation>Mesure et prévoit l’atrophie rétinienne dans la maladie de Stargardt.</translation>
    </message>
    <message>
        <source>Files or folders to open without importing them</source>
        <translation>Fichiers ou dossiers à ouvrir sans les importer</translation>
    </message>
    <message>
        <source>The archive&apos;s folder or postgresql:// address, in place of the usual one</source>
        <translation>Le dossier ou l’adresse postgresql:// de l’archive, à la place de l’habituelle</translation>
    </message>
    <message>
        <source>The scan&apos;s number in the list of `retinacast-cli info`</source>
        <translation>Le numéro du scan dans la liste de `retinacast-cli info`</translation>
    </message>
    <message>
        <source>The eye, when the file does not say or holds both</source>
        <translation>L’œil, si le fichier ne l’indique pas ou contient les deux</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing in µm</source>
        <translation>L’espacement du scan en µm</translation>
    </message>
    <message>
        <source>Where B-scan 1 lies, when the file does not say</source>
        <translation>Où se trouve le B-scan 1, si le fichier ne l’indique pas</translation>
    </message>
    <message>
        <source>A FAF picture of the same eye</source>
        <translation>Une image FAF du même œil</translation>
    </message>
    <message>
        <source>The pixel size in µm of a picture without a scale</source>
        <translation>La taille de pixel en µm d’une image sans échelle</translation>
    </message>
    <message>
        <source>Saved lines, in place of the network&apos;s</source>
        <translation>Des lignes enregistrées, à la place de celles du réseau</translation>
    </message>
    <message>
        <source>A forecast model, in place of the bundled ones; once for each horizon</source>
        <translation>Un modèle de prévision, à la place de ceux fournis&#xa0;; une fois par horizon</translation>
    </message>
    <message>
        <source>A layer model, in place of the bundled one</source>
        <translation>Un modèle de couches, à la place de celui fourni</translation>
    </message>
    <message>
        <source>A FAF model, in place of the bundled one</source>
        <translation>Un modèle de FAF à la place de celui fourni</translation>
    </message>
    <message>
        <source>Where the networks run</source>
        <translation>Où s’exécutent les réseaux</translation>
    </message>
    <message>
        <source>These options need a scan to open.</source>
        <translation>Ces options exigent un scan à ouvrir.</translation>
    </message>
</context>
<context>
    <name>BothWindows</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss the Message</source>
        <translation>&amp;Fermer le message</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Cancel Running Work</source>
        <translation>&amp;Annuler le travail en cours</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Caliper</name>
    <message>
        <source>No scale, so no length</source>
        <translation>Sans échelle, pas de longueur</translation>
    </message>
    <message>
        <source>≈ %L1 µm</source>
        <translation>≈ %L1 µm</translation>
    </message>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>%1
%2 across, %3 deep</source>
        <translation>%1
%2 de large, %3 de profondeur</translation>
    </message>
</context>
<context>
    <name>CardPage</name>
    <message>
        <source>Scores on held-out patients: medians with 95 % intervals</source>
        <translation>Scores sur des patients mis de côté : médianes et intervalles à 95 %</translation>
    </message>
    <message>
        <source>Scores on simulated eyes: medians with 95 % intervals</source>
        <translation>Scores sur des yeux simulés : médianes et intervalles à 95 %</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice of the growth</source>
        <translation>Dice de la croissance</translation>
    </message>
    <message>
        <source>Area error, mm²</source>
        <translation>Erreur de surface, mm²</translation>
    </message>
    <message>
        <source>The forecast less each guess: median differences by patient</source>
        <translation>La prévision moins chaque estimation : différences médianes par patient</translation>
    </message>
    <message>
        <source>Horizon in months</source>
        <translation>Horizon en mois</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Part mise de côté</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Fine-tuned from</source>
        <translation>Affiné à partir de</translation>
    </message>
    <message>
        <source>a model that was trained on patients</source>
        <translation>un modèle entraîné sur des patients</translation>
    </message>
    <message>
        <source>a model that was trained on simulated eyes</source>
        <translation>un modèle entraîné sur des yeux simulés</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Subtracted</source>
        <translation>Soustrait</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Divisé par</translation>
    </message>
    <message>
        <source>Familiar medians</source>
        <translation>Médianes connues</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>Autres entrées</translation>
    </message>
</context>
<context>
    <name>CheckingMaps</name>
    <message>
        <source>Hypertransmission</source>
        <translation>Hypertransmission</translation>
    </message>
    <message>
        <source>Retinal thickness</source>
        <translation>Épaisseur rétinienne</translation>
    </message>
    <message>
        <source>Outer retinal thickness</source>
        <translation>Épaisseur de la rétine externe</translation>
    </message>
    <message>
        <source>Registered FAF</source>
        <translation>FAF recalée</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
</context>
<context>
    <name>ClinicalDialog</name>
    <message>
        <source>Clinical Record</source>
        <translation>Dossier clinique</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>Ajouter :</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>The record is empty. Add an entry above, or choose Patient &gt; Import Clinical Records.</source>
        <translation>Le dossier est vide. Ajoutez une entrée ci-dessus, ou choisissez Patient &gt; Importer des dossiers cliniques.</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Les deux yeux</translation>
    </message>
    <message>
        <source>Remove the Entry</source>
        <translation>Retirer l’entrée</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The patient&apos;s log keeps what it said.</source>
        <translation>Le journal du patient en garde le contenu.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Import Clinical Records</source>
        <translation>Importer des dossiers cliniques</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct the table, and import it again.</source>
        <translation>Rien n’a été importé. Corrigez le tableau, puis importez-le de nouveau.</translation>
    </message>
    <message>
        <source>Entries added: %L1. Already there: %L2.</source>
        <translation>Entrées ajoutées : %L1. Déjà présentes : %L2.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Importing the records…</source>
        <translation>Importation des dossiers…</translation>
    </message>
</context>
<context>
    <name>CohortDialogs</name>
    <message>
        <source>Acuity</source>
        <translation>Acuité</translation>
    </message>
    <message>
        <source>at best</source>
        <translation>au mieux</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>at worst, such as 20/200</source>
        <translation>au pire, par exemple 20/200</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Entry Criteria</source>
        <translation>Critères d’inclusion</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name of the trial</source>
        <translation>Nom de l’essai</translation>
    </message>
    <message>
        <source>Date of the protocol</source>
        <translation>Date du protocole</translation>
    </message>
    <message>
        <source>A limit itself is allowed. An empty field sets none.</source>
        <translation>La limite elle-même est admise. Un champ vide n’en fixe aucune.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove these criteria for everyone? The log keeps what they were.</source>
        <translation>Supprimer ces critères pour tous ? Le journal en garde le contenu.</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Exporter le tableau</translation>
    </message>
    <message>
        <source>Export to Folder…</source>
        <translation>Exporter vers un dossier…</translation>
    </message>
    <message>
        <source>The eyes that are shown (%L1) are written to eyes.csv.</source>
        <translation>Les yeux affichés (%L1) sont écrits dans eyes.csv.</translation>
    </message>
    <message>
        <source>Some are out of date, and will have no figures.</source>
        <translation>Certains sont périmés et n’auront pas de valeurs.</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Sans noms, identifiants ni dates</translation>
    </message>
    <message>
        <source>Exporting the table…</source>
        <translation>Export du tableau…</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>L’export se trouve dans %1</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Exporter vers un dossier</translation>
    </message>
</context>
<context>
    <name>Drapes</name>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>There is no current forecast. Choose Analysis &gt; Run Forecast.</source>
        <translation>Il n’y a pas de prévision à jour. Choisissez Analyse &gt; Calculer la prévision.</translation>
    </message>
    <message numerus="yes">
        <source>Probability of atrophy in %n months</source>
        <translation>
            <numerusform>Probabilité d’atrophie dans %n mois</numerusform>
            <numerusform>Probabilité d’atrophie dans %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The model was not tested on patients.</source>
        <translation>Le modèle n’a pas été testé sur des patients.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n mois</numerusform>
            <numerusform>%n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>EnrolDialog</name>
    <message>
        <source>Add Patients and Visits</source>
        <translation>Ajouter des patients et des visites</translation>
    </message>
    <message>
        <source>New Trial</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Begin the Trial</source>
        <translation>Commencer l’essai</translation>
    </message>
    <message>
        <source>New visits of the trial&apos;s patients are added in any case.</source>
        <translation>Les nouvelles visites des patients de l’essai sont ajoutées dans tous les cas.</translation>
    </message>
    <message>
        <source>Choose the patients.</source>
        <translation>Choisissez les patients.</translation>
    </message>
    <message>
        <source>Enrolling the patients…</source>
        <translation>Inclusion des patients…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Some series cannot be read.</source>
        <translation>Certaines séries ne peuvent pas être évaluées.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Graders</source>
        <translation>Lecteurs</translation>
    </message>
    <message>
        <source>Two or more login names, between commas</source>
        <translation>Au moins deux identifiants, séparés par des virgules</translation>
    </message>
    <message>
        <source>Adjudicator</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>more than %1 %</source>
        <translation>plus de %1&#xa0;%</translation>
    </message>
    <message>
        <source>and more than %1 mm²</source>
        <translation>et plus de %1 mm²</translation>
    </message>
    <message>
        <source>Adjudicate differences of</source>
        <translation>Arbitrer les écarts de</translation>
    </message>
    <message>
        <source>DDAF %1 %</source>
        <translation>DDAF %1&#xa0;%</translation>
    </message>
    <message>
        <source>QDAF %1 %</source>
        <translation>QDAF %1&#xa0;%</translation>
    </message>
    <message>
        <source>Least darkness</source>
        <translation>Noirceur minimale</translation>
    </message>
    <message>
        <source>All of this is frozen, and so are the models %1 and %2. Until the trial is closed, the graders and the adjudicator see nothing of this archive but their tasks.</source>
        <translation>Tout cela est figé, de même que les modèles %1 et %2. Jusqu’à la clôture de l’essai, les lecteurs et l’arbitre ne voient de cette archive que leurs tâches.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>In years</source>
        <translation>En années</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Les deux yeux</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Année-mois-jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Empty while it goes on</source>
        <translation>Vide tant qu’il se poursuit</translation>
    </message>
    <message>
        <source>Such as 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>Par exemple 1/10, 20/200, 1,0 logMAR, 0,1 décimal, 35 lettres, CLD, VBLM, PL ou NPL.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>EntryWording</name>
    <message>
        <source>Eligible</source>
        <translation>Éligible</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Cas limite</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Non éligible</translation>
    </message>
    <message>
        <source>below the limit</source>
        <translation>en dessous de la limite</translation>
    </message>
    <message>
        <source>above the limit</source>
        <translation>au-dessus de la limite</translation>
    </message>
    <message>
        <source>within grading error of a limit</source>
        <translation>à moins de l’erreur de lecture d’une limite</translation>
    </message>
    <message>
        <source>too near a limit for an estimated scale</source>
        <translation>trop près d’une limite pour une échelle estimée</translation>
    </message>
    <message>
        <source>only a lower bound</source>
        <translation>seulement une borne inférieure</translation>
    </message>
    <message>
        <source>measured over a year ago</source>
        <translation>mesuré il y a plus d’un an</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
</context>
<context>
    <name>Etdrs</name>
    <message>
        <source>The size of the ETDRS grid is an estimate.</source>
        <translation>La taille de la grille ETDRS est une estimation.</translation>
    </message>
    <message>
        <source>No ETDRS grid without a scale.</source>
        <translation>Pas de grille ETDRS sans échelle.</translation>
    </message>
    <message>
        <source>No ETDRS grid: the fovea&apos;s place here is not known.</source>
        <translation>Pas de grille ETDRS&#xa0;: la position de la fovéa est inconnue ici.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>This &amp;patient</source>
        <translation>&amp;Ce patient</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Données de qui</translation>
    </message>
    <message>
        <source>Which data</source>
        <translation>Quelles données</translation>
    </message>
    <message>
        <source>&amp;Export to Folder…</source>
        <translation>&amp;Exporter vers un dossier…</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Exporter vers un dossier</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>L’export se trouve dans %1</translation>
    </message>
    <message>
        <source>&amp;All patients</source>
        <translation>&amp;Tous les patients</translation>
    </message>
    <message>
        <source>&amp;Measurements, as CSV and JSON</source>
        <translation>&amp;Mesures, en CSV et JSON</translation>
    </message>
    <message>
        <source>Masks, &amp;lines and maps, as NRRD and PNG</source>
        <translation>Masques, &amp;lignes et cartes, en NRRD et PNG</translation>
    </message>
    <message>
        <source>The report and the lines, as &amp;DICOM</source>
        <translation>Le rapport et les lignes, en &amp;DICOM</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Sans noms, identifiants ni dates</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Avancement de l’export</translation>
    </message>
</context>
<context>
    <name>EyeColumns</name>
    <message>
        <source>out of date</source>
        <translation>à actualiser</translation>
    </message>
    <message>
        <source>%1 of %2 to review</source>
        <translation>%1 sur %2 à relire</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvée</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Non évaluable</translation>
    </message>
    <message>
        <source>The figures have to be worked out again.</source>
        <translation>Les valeurs doivent être recalculées.</translation>
    </message>
    <message>
        <source>Simulated eye.</source>
        <translation>Œil simulé.</translation>
    </message>
    <message>
        <source>Visits that enter no rate: %1.</source>
        <translation>Visites qui n’entrent dans aucune vitesse : %1.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Mesuré le</translation>
    </message>
    <message>
        <source>Area,
mm²</source>
        <translation>Surface,
mm²</translation>
    </message>
    <message>
        <source>Measured growth,
mm² a year</source>
        <translation>Croissance mesurée,
mm² par an</translation>
    </message>
    <message>
        <source>Expected growth,
mm² a year</source>
        <translation>Croissance attendue,
mm² par an</translation>
    </message>
    <message>
        <source>%1 months later,
mm²</source>
        <translation>%1 mois plus tard,
mm²</translation>
    </message>
    <message>
        <source>To the fovea,
mm</source>
        <translation>Jusqu’à la fovéa,
mm</translation>
    </message>
    <message>
        <source>Atrophy at
the fovea</source>
        <translation>Atrophie à
la fovéa</translation>
    </message>
    <message>
        <source>DDAF
foci</source>
        <translation>Foyers
de DDAF</translation>
    </message>
    <message>
        <source>Largest DDAF,
mm across</source>
        <translation>Plus grande DDAF,
diamètre en mm</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Eligibility</source>
        <translation>Éligibilité</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
</context>
<context>
    <name>EyePages</name>
    <message>
        <source>Appendix: %1</source>
        <translation>Annexe : %1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>The last three columns are the registrations&apos; residuals.</source>
        <translation>Les trois dernières colonnes sont les résidus des recalages.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>These are the eye&apos;s own measured slopes, with 95 % intervals. The prognosis also weighs how other eyes grow.</source>
        <translation>Ce sont les pentes mesurées de cet œil, avec des intervalles à 95 %. Le pronostic tient aussi compte de la croissance d’autres yeux.</translation>
    </message>
    <message>
        <source>Treatments</source>
        <translation>Traitements</translation>
    </message>
    <message>
        <source>Who approved what</source>
        <translation>Qui a approuvé quoi</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Value (90 % interval)</source>
        <translation>Valeur (intervalle à 90 %)</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronostic</translation>
    </message>
    <message>
        <source>Rings of growth, by the date of first sight</source>
        <translation>Anneaux de croissance, par date d’apparition</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>La fovéa n’a pas été localisée.</translation>
    </message>
    <message>
        <source>ETDRS fields, mm²</source>
        <translation>Secteurs ETDRS, mm²</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forecast from the scan of %1</source>
        <translation>Prévision à partir du scan&#xa0;: %1</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>Aucune prévision n’a été faite à partir des lignes actuelles.</translation>
    </message>
    <message>
        <source>%1, %2 months: %3</source>
        <translation>%1, %2 mois&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>FafWording</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1, approbation donnée</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, sans approbation</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>√DDAF</source>
        <translation>√DDAF</translation>
    </message>
    <message>
        <source>DDAF foci</source>
        <translation>Foyers de DDAF</translation>
    </message>
    <message>
        <source>DDAF darkness</source>
        <translation>Noirceur de la DDAF</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>épargnée</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>atteinte</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovéa</translation>
    </message>
    <message>
        <source>not located</source>
        <translation>non localisée</translation>
    </message>
    <message>
        <source>Fovea to DDAF</source>
        <translation>Fovéa à DDAF</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>Pas encore évaluée</translation>
    </message>
    <message>
        <source>Cannot be graded</source>
        <translation>Non évaluable</translation>
    </message>
    <message>
        <source>Lesion carried forward from the previous visit</source>
        <translation>Lésion reportée de la visite précédente</translation>
    </message>
    <message>
        <source>Lesion proposed automatically</source>
        <translation>Lésion proposée automatiquement</translation>
    </message>
    <message>
        <source>Lesion imported</source>
        <translation>Lésion importée</translation>
    </message>
    <message>
        <source>Lesion corrected by hand</source>
        <translation>Lésion corrigée à la main</translation>
    </message>
    <message>
        <source>Not registered</source>
        <translation>Non recalée</translation>
    </message>
    <message>
        <source>Registered automatically, residual %1 µm</source>
        <translation>Recalée automatiquement, résidu de %1 µm</translation>
    </message>
    <message>
        <source>Registered by landmarks, residual %1 µm</source>
        <translation>Recalée par repères, résidu de %1 µm</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 mois</translation>
    </message>
    <message>
        <source>depth not to scale</source>
        <translation>profondeur non à l’échelle</translation>
    </message>
    <message>
        <source>B-scan %1 of %2</source>
        <translation>B-scan %1 sur %2</translation>
    </message>
    <message>
        <source>B-scan through the fovea, %1</source>
        <translation>B-scan passant par la fovéa, %1</translation>
    </message>
    <message>
        <source>Middle B-scan, %1</source>
        <translation>B-scan central, %1</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Ensemble, %1 months</source>
        <translation>Ensemble, %1 mois</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>What the %1-month model sees in %2</source>
        <translation>Ce que voit le modèle à %1 mois dans %2</translation>
    </message>
    <message>
        <source>Each feature&apos;s map, the probability of atrophy from it alone (white is certain), and its Shapley share of the growth.</source>
        <translation>Par descripteur : sa carte, la probabilité d’atrophie d’après lui seul (blanc : certaine) et sa part de Shapley de la croissance.</translation>
    </message>
</context>
<context>
    <name>FindingsBar</name>
    <message>
        <source>Move to the Ot&amp;her Eye</source>
        <translation>Trans&amp;férer à l’autre œil</translation>
    </message>
    <message>
        <source>It &amp;Belongs to This Eye</source>
        <translation>Appartient &amp;bien à cet œil</translation>
    </message>
    <message>
        <source>Ta&amp;ke Back That It Belongs</source>
        <translation>Ne plus affirmer &amp;qu’elle est de cet œil</translation>
    </message>
    <message>
        <source>Move to the other eye</source>
        <translation>Transférer à l’autre œil</translation>
    </message>
    <message>
        <source>It belongs to this eye</source>
        <translation>Appartient à cet œil</translation>
    </message>
    <message>
        <source>Before the last change: %1</source>
        <translation>Avant la dernière modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>The checks find nothing more.</source>
        <translation>Les contrôles ne trouvent plus rien.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>Nouveau contrôle…</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>slow</source>
        <comment>growth</comment>
        <translation>lente</translation>
    </message>
    <message>
        <source>typical</source>
        <comment>growth</comment>
        <translation>typique</translation>
    </message>
    <message>
        <source>fast</source>
        <comment>growth</comment>
        <translation>rapide</translation>
    </message>
    <message>
        <source>Growth within the scan: %1, √area %2 mm a year (published: %3).</source>
        <translation>Croissance dans le scan&#xa0;: %1, √surface %2 mm par an (publiée&#xa0;: %3).</translation>
    </message>
    <message>
        <source>Growth: %1, √area %2 mm a year (published: %3).</source>
        <translation>Croissance&#xa0;: %1, √surface %2 mm par an (publiée&#xa0;: %3).</translation>
    </message>
    <message>
        <source>Its error is not known.</source>
        <translation>Son erreur n’est pas connue.</translation>
    </message>
    <message>
        <source>The model&apos;s errors allow %1 to %2.</source>
        <translation>Les erreurs du modèle admettent de %1 à %2.</translation>
    </message>
    <message>
        <source>The model predicts no growth in %1 months.</source>
        <translation>Le modèle ne prévoit aucune croissance en %1 mois.</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months; no feature stands out, and the largest share is that of %4.</source>
        <translation>Le modèle ajoute %1 à la lésion actuelle (%2) en %3 mois ; aucun descripteur ne se détache, et la plus grande part revient à %4.</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months, driven most by %4.</source>
        <translation>Le modèle ajoute %1 à la lésion actuelle (%2) en %3 mois, surtout d’après %4.</translation>
    </message>
    <message>
        <source>%1 within the scan</source>
        <translation>%1 dans le scan</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
</context>
<context>
    <name>GradingTools</name>
    <message>
        <source>erase</source>
        <translation>effacer</translation>
    </message>
    <message>
        <source>brush</source>
        <translation>peindre</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>délimiter</translation>
    </message>
    <message>
        <source>%L1 % dark</source>
        <translation>%L1 % de noirceur</translation>
    </message>
    <message>
        <source>No patch there is that dark. Press, and drag to the right to take a lighter one. On a large vessel, use Edge.</source>
        <translation>Aucune plage n’y est aussi sombre. Appuyez et glissez à droite pour en prendre une plus claire. Sur un gros vaisseau, utilisez Bord.</translation>
    </message>
    <message>
        <source>grow</source>
        <translation>étendre</translation>
    </message>
    <message>
        <source>remove the blocking line</source>
        <translation>retirer la barrière</translation>
    </message>
    <message>
        <source>No region is there.</source>
        <translation>Il n’y a pas de région à cet endroit.</translation>
    </message>
    <message>
        <source>remove the region</source>
        <translation>retirer la région</translation>
    </message>
    <message>
        <source>change the region&apos;s grade</source>
        <translation>reclasser la région</translation>
    </message>
    <message>
        <source>draw a blocking line</source>
        <translation>tracer une barrière</translation>
    </message>
    <message>
        <source>The picture cannot be judged there, so the fovea stays where it was.</source>
        <translation>L’image n’est pas interprétable à cet endroit&#xa0;; la fovéa reste donc où elle était.</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>déplacer la fovéa</translation>
    </message>
    <message>
        <source>move the disc</source>
        <translation>déplacer la papille</translation>
    </message>
</context>
<context>
    <name>GuideWindow</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>User Guide</source>
        <translation>Guide de l’utilisateur</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Rechercher dans cette page</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>Absent de cette page</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Occurrence suivante</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Simulated eye</source>
        <translation>Œil simulé</translation>
    </message>
    <message>
        <source>All the patient&apos;s visits</source>
        <translation>Toutes les visites du patient</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Chaque modification est enregistrée aussitôt.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Not in the archive</source>
        <translation>Hors de l’archive</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Touches et souris</translation>
    </message>
    <message>
        <source>In any view</source>
        <translation>Dans toute vue</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Click, or arrow keys</source>
        <translation>Clic ou touches fléchées</translation>
    </message>
    <message>
        <source>Step through the B-scans</source>
        <translation>Parcourir les B-scans</translation>
    </message>
    <message>
        <source>Wheel over the B-scan</source>
        <translation>Molette sur le B-scan</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Zoomer autour du pointeur</translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation>Ctrl et molette</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Middle button, or Shift and left button</source>
        <translation>Bouton du milieu, ou Maj et bouton gauche</translation>
    </message>
    <message>
        <source>Window and level</source>
        <translation>Fenêtrage</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Glisser avec le bouton droit</translation>
    </message>
    <message>
        <source>Maximise the view</source>
        <translation>Agrandir la vue</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>The View menu</source>
        <translation>Le menu Affichage</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Take back a gesture before its end</source>
        <translation>Annuler un geste avant sa fin</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to the next view</source>
        <translation>Aller à la vue suivante</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Bring out the keys&apos; pointer; put it away</source>
        <translation>Afficher le pointeur du clavier&#xa0;; le masquer</translation>
    </message>
    <message>
        <source>Space; Esc</source>
        <translation>Espace&#xa0;; Échap</translation>
    </message>
    <message>
        <source>Move that pointer, and pan at the edge</source>
        <translation>Déplacer ce pointeur, et la vue au bord</translation>
    </message>
    <message>
        <source>Arrow keys; finely with Shift</source>
        <translation>Flèches&#xa0;; finement avec Maj</translation>
    </message>
    <message>
        <source>Click with it, or begin and end a drag</source>
        <translation>Cliquer avec, ou commencer et finir un glissement</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Barre d&apos;espace</translation>
    </message>
    <message>
        <source>Open a doubtful place from its sheet</source>
        <translation>Ouvrir un endroit douteux depuis sa planche</translation>
    </message>
    <message>
        <source>Click, or its number</source>
        <translation>Clic, ou son numéro</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Touches et souris</translation>
    </message>
    <message>
        <source>About Retinacast</source>
        <translation>À propos de Retinacast</translation>
    </message>
    <message>
        <source>Retinacast %1</source>
        <translation>Retinacast %1</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.

This is research software. It is not a cleared medical device.

Licensed under the Apache License 2.0.</source>
        <translation>Mesure et prévoit l’atrophie rétinienne dans la maladie de Stargardt.

Ceci est un logiciel de recherche. Ce n’est pas un dispositif médical certifié.

Sous licence Apache License 2.0.</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>&amp;Guide de l’utilisateur (en anglais)</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Touches et souris</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Retinacast</source>
        <translation>À &amp;propos de Retinacast</translation>
    </message>
</context>
<context>
    <name>HistoryFigures</name>
    <message>
        <source>first visit</source>
        <translation>première visite</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>douteux</translation>
    </message>
    <message>
        <source>nasal</source>
        <translation>nasal</translation>
    </message>
    <message>
        <source>temporal</source>
        <translation>temporal</translation>
    </message>
    <message>
        <source>not registered</source>
        <translation>non recalée</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>OCT, %1</source>
        <translation>OCT, %1</translation>
    </message>
    <message>
        <source>expected in %1 months</source>
        <translation>attendu dans %1 mois</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>fovéa</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>Whose Is This?</source>
        <translation>À qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>The file gives no patient ID. Say whose it is.</source>
        <translation>Le fichier ne donne pas d’ID de patient. Indiquez à qui il appartient.</translation>
    </message>
    <message>
        <source>The archive has this ID with another name, date of birth or spelling. Say whether that is the same person.</source>
        <translation>L’archive contient cet ID avec un autre nom, une autre date de naissance ou une autre graphie. Indiquez s’il s’agit de la même personne.</translation>
    </message>
    <message>
        <source>Give this answer for the other series that state the same (%L1)</source>
        <translation>Même réponse pour les autres séries aux mêmes données (%L1)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Retinacast is next started.</source>
        <translation>La langue changera au prochain démarrage de Retinacast.</translation>
    </message>
    <message>
        <source>The translations were made by a language model. No clinician has checked them.</source>
        <translation>Les traductions ont été faites par un modèle de langage. Aucun clinicien ne les a vérifiées.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Lang&amp;ue (Language)</translation>
    </message>
    <message>
        <source>That of the &amp;System</source>
        <translation>Celle du &amp;système</translation>
    </message>
</context>
<context>
    <name>LeadingFigures</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 à %3)</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 That B-scan is left as a gap.</source>
        <translation>%1 Ce B-scan est laissé vide.</translation>
    </message>
    <message>
        <source>%1 The row is left out.</source>
        <translation>%1 La ligne est écartée.</translation>
    </message>
    <message>
        <source>%1 has no measured visit, and gets no report.</source>
        <translation>%1 n’a aucune visite mesurée et ne reçoit pas de rapport.</translation>
    </message>
    <message>
        <source>%1 mm² may or may not be DDAF; a grader should decide.</source>
        <translation>%1 mm² sont peut-être de la DDAF ; un lecteur doit trancher.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, %2: The visit is left out. %3</source>
        <translation>%1, %2&#xa0;: La visite est écartée. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>-</source>
        <translation>-</translation>
    </message>
    <message>
        <source>A DICOM object could not be written (%1).</source>
        <translation>Un objet DICOM n’a pas pu être écrit (%1).</translation>
    </message>
    <message>
        <source>A patient needs an identifier.</source>
        <translation>Un patient doit avoir un identifiant.</translation>
    </message>
    <message>
        <source>A picture cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>Une image ne peut pas avoir des pixels de %1 µm&#xa0;; donnez leur taille en micromètres.</translation>
    </message>
    <message>
        <source>A rate needs two visits.</source>
        <translation>Une vitesse exige deux visites.</translation>
    </message>
    <message>
        <source>A report needs the scan&apos;s layers; find them first.</source>
        <translation>Un rapport exige les couches du scan&#xa0;; détectez-les d’abord.</translation>
    </message>
    <message>
        <source>A scale is unknown.</source>
        <translation>Une échelle est inconnue.</translation>
    </message>
    <message>
        <source>A stored result is cut short.</source>
        <translation>Un résultat enregistré est tronqué.</translation>
    </message>
    <message>
        <source>A visit lacks the measured picture that is needed.</source>
        <translation>Il manque à une visite l’image mesurée nécessaire.</translation>
    </message>
    <message>
        <source>Added the patient.</source>
        <translation>A ajouté le patient.</translation>
    </message>
    <message>
        <source>Another patient has the identifier %1.</source>
        <translation>Un autre patient a l’identifiant %1.</translation>
    </message>
    <message>
        <source>Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF.</source>
        <translation>A approuvé la lésion, avec %1 mm² de DDAF et %2 mm² de QDAF.</translation>
    </message>
    <message>
        <source>Approved the lines, with %1 mm² of EZ loss and %2 mm² of RPE loss.</source>
        <translation>A approuvé les lignes, avec %1 mm² de perte d’EZ et %2 mm² de perte d’EPR.</translation>
    </message>
    <message>
        <source>Approved the registration.</source>
        <translation>A approuvé le recalage.</translation>
    </message>
    <message>
        <source>At its pixel size the fundus picture is %1 mm across, but only %2 to %3 mm can be used. Check the pixel size.</source>
        <translation>À cette taille de pixel, l’image du fond d’œil s’étend sur %1 mm, mais seuls %2 à %3 mm conviennent. Vérifiez la taille de pixel.</translation>
    </message>
    <message>
        <source>At its spacing the scan is over %1 mm across. Check the spacing.</source>
        <translation>À cet espacement, le scan s’étend sur plus de %1 mm. Vérifiez l’espacement.</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this machine or this build has no usable GPU.</source>
        <translation>CUDA a été demandé, mais cette machine ou cette version n’a pas de GPU utilisable.</translation>
    </message>
    <message>
        <source>Changed the date of series %1 from %2 to %3.</source>
        <translation>A changé la date de la série %1 de %2 en %3.</translation>
    </message>
    <message>
        <source>Changed the eye of series %1 from %2 to %3.</source>
        <translation>A changé l’œil de la série %1 de %2 en %3.</translation>
    </message>
    <message>
        <source>Changed the patient from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>A changé le patient de «&#xa0;%1&#xa0;» en «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Chose series %1 for the analysis.</source>
        <translation>A choisi la série %1 pour l’analyse.</translation>
    </message>
    <message>
        <source>Confirmed that files with other personal details are this patient&apos;s.</source>
        <translation>A confirmé que des fichiers portant une autre identité sont ceux de ce patient.</translation>
    </message>
    <message>
        <source>Corrected the lesion.</source>
        <translation>A corrigé la lésion.</translation>
    </message>
    <message>
        <source>Corrected the lines.</source>
        <translation>A corrigé les lignes.</translation>
    </message>
    <message>
        <source>DICOM cannot hold an identifier with a backslash, a control character or over %1 characters. Change the patient&apos;s identifier.</source>
        <translation>DICOM n’accepte pas d’identifiant avec une barre oblique inverse, un caractère de contrôle ou plus de %1 caractères. Changez l’identifiant du patient.</translation>
    </message>
    <message>
        <source>DICOM objects go into the patient&apos;s study, so they cannot be de-identified.</source>
        <translation>Les objets DICOM vont dans l’examen du patient&#xa0;; ils ne peuvent donc pas être pseudonymisés.</translation>
    </message>
    <message>
        <source>Deleted a patient.</source>
        <translation>A supprimé un patient.</translation>
    </message>
    <message>
        <source>Entries are missing from the log.</source>
        <translation>Des entrées manquent dans le journal.</translation>
    </message>
    <message>
        <source>Exported data.</source>
        <translation>A exporté des données.</translation>
    </message>
    <message>
        <source>Exported de-identified data.</source>
        <translation>A exporté des données pseudonymisées.</translation>
    </message>
    <message>
        <source>Fewer than three pairs cannot check each other. Add more; six or more are best.</source>
        <translation>Moins de trois paires ne peuvent pas se vérifier entre elles. Ajoutez-en&#xa0;; le mieux est six ou plus.</translation>
    </message>
    <message>
        <source>Gave series %1 a visit of its own.</source>
        <translation>A donné à la série %1 sa propre visite.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lesion.</source>
        <translation>A abandonné les corrections de la lésion.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lines.</source>
        <translation>A abandonné les corrections des lignes.</translation>
    </message>
    <message>
        <source>Gave up the placed landmarks.</source>
        <translation>A abandonné les repères placés.</translation>
    </message>
    <message>
        <source>Had the FAF registered.</source>
        <translation>A fait recaler la FAF.</translation>
    </message>
    <message>
        <source>Had the lesion proposed.</source>
        <translation>A fait proposer la lésion.</translation>
    </message>
    <message>
        <source>Had the lines found.</source>
        <translation>A fait détecter les lignes.</translation>
    </message>
    <message>
        <source>Imported a picture as series %1.</source>
        <translation>A importé une image comme série %1.</translation>
    </message>
    <message>
        <source>Imported a scan as series %1.</source>
        <translation>A importé un scan comme série %1.</translation>
    </message>
    <message>
        <source>It cannot follow the visit of %1. %2</source>
        <translation>Elle ne peut pas suivre la visite du %1. %2</translation>
    </message>
    <message>
        <source>It could not be analysed.</source>
        <translation>Elle n’a pas pu être analysée.</translation>
    </message>
    <message>
        <source>It has neither a scan nor a FAF.</source>
        <translation>Elle n’a ni scan ni FAF.</translation>
    </message>
    <message>
        <source>It has no FAF, and so no DDAF.</source>
        <translation>Elle n’a pas de FAF, donc pas de DDAF.</translation>
    </message>
    <message>
        <source>It has no raster and no FAF with a scale in which to measure an area.</source>
        <translation>Elle n’a ni trame ni FAF avec échelle où mesurer une surface.</translation>
    </message>
    <message>
        <source>It has no scan, and no picture that is known to be a FAF.</source>
        <translation>Elle n’a ni scan ni image connue comme FAF.</translation>
    </message>
    <message>
        <source>It has not been analysed yet.</source>
        <translation>Elle n’a pas encore été analysée.</translation>
    </message>
    <message>
        <source>It is in no pair of an approved scan and an approved FAF %1 months later, give or take %2 days.</source>
        <translation>Elle n’entre dans aucune paire d’un scan approuvé et d’une FAF approuvée %1 mois plus tard, à %2 jours près.</translation>
    </message>
    <message>
        <source>It is marked as ungradable.</source>
        <translation>Elle est marquée non évaluable.</translation>
    </message>
    <message>
        <source>It is not approved.</source>
        <translation>Elle n’est pas approuvée.</translation>
    </message>
    <message>
        <source>It is not known whether this is a right or a left eye.</source>
        <translation>On ne sait pas s’il s’agit d’un œil droit ou gauche.</translation>
    </message>
    <message>
        <source>It is ungradable.</source>
        <translation>Elle est non évaluable.</translation>
    </message>
    <message>
        <source>It was changed while the cohort was being read.</source>
        <translation>Elle a été modifiée pendant la lecture de la cohorte.</translation>
    </message>
    <message>
        <source>Its FAF is not registered to its scan.</source>
        <translation>Sa FAF n’est pas recalée sur son scan.</translation>
    </message>
    <message>
        <source>Its eye or its date is unknown.</source>
        <translation>Son œil ou sa date est inconnu.</translation>
    </message>
    <message>
        <source>Its lines are not written as DICOM, which needs a raster with a scale, an eye and a date.</source>
        <translation>Ses lignes ne sont pas écrites en DICOM, qui exige une trame avec échelle, œil et date.</translation>
    </message>
    <message>
        <source>Its scale is nominal. scan.dcm says so only in a comment, and viewers will take it as measured.</source>
        <translation>Son échelle est nominale. scan.dcm ne le dit qu’en commentaire, et les visionneuses la croiront mesurée.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of another visit.</source>
        <translation>Son scan est le même que celui d’une autre visite.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of line %1.</source>
        <translation>Son scan est le même que celui de la ligne %1.</translation>
    </message>
    <message>
        <source>Landmark %1 lies %2 µm from where the others put it.</source>
        <translation>Le repère %1 est à %2 µm de là où les autres le placent.</translation>
    </message>
    <message>
        <source>Line %1 has other files for this eye and date.</source>
        <translation>La ligne %1 a d’autres fichiers pour cet œil et cette date.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable.</source>
        <translation>A marqué la visite comme non évaluable.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable: %1</source>
        <translation>A marqué la visite comme non évaluable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moved series %1 here from another patient.</source>
        <translation>A déplacé ici la série %1 d’un autre patient.</translation>
    </message>
    <message>
        <source>Moved series %1 to another patient.</source>
        <translation>A déplacé la série %1 vers un autre patient.</translation>
    </message>
    <message>
        <source>No B-scan of the scan can be graded.</source>
        <translation>Aucun B-scan de l’OCT n’est évaluable.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU with a suitable driver was found, so the networks run on the CPU.</source>
        <translation>Aucun GPU NVIDIA doté d’un pilote adapté n’a été trouvé ; les réseaux tournent donc sur le CPU.</translation>
    </message>
    <message>
        <source>No retina was found in these pictures, so they are not measured. They may not be B-scans.</source>
        <translation>Aucune rétine n’a été trouvée dans ces images ; elles ne sont donc pas mesurées. Ce ne sont peut-être pas des B-scans.</translation>
    </message>
    <message>
        <source>No visit has a lesion large enough for a rate.</source>
        <translation>Aucune visite n’a de lésion assez grande pour une vitesse.</translation>
    </message>
    <message>
        <source>No visit of the patient can be reported. Of the first: %1</source>
        <translation>Aucune visite du patient ne peut figurer dans un rapport. Pour la première&#xa0;: %1</translation>
    </message>
    <message>
        <source>None of its follow-ups can be used.</source>
        <translation>Aucun de ses suivis n’est utilisable.</translation>
    </message>
    <message>
        <source>None of the corrected scans has a line to learn from.</source>
        <translation>Aucun des scans corrigés n’a de ligne dont apprendre.</translation>
    </message>
    <message>
        <source>Part of the FAF is too dark to judge.</source>
        <translation>Une partie de la FAF est trop sombre pour être jugée.</translation>
    </message>
    <message>
        <source>Part of the lesion is doubtful.</source>
        <translation>Une partie de la lésion est douteuse.</translation>
    </message>
    <message>
        <source>Patient %1 is left out of the DICOM export. %2</source>
        <translation>Le patient %1 est omis de l’export DICOM. %2</translation>
    </message>
    <message>
        <source>Patient %1 was changed during the export. Export again.</source>
        <translation>Le patient %1 a été modifié pendant l’export. Exportez de nouveau.</translation>
    </message>
    <message>
        <source>Patient %1, eye %2, visit of %3: %4</source>
        <translation>Patient %1, œil %2, visite du %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Placed the landmarks.</source>
        <translation>A placé les repères.</translation>
    </message>
    <message>
        <source>Printed a report.</source>
        <translation>A imprimé un rapport.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing; the installation is incomplete.</source>
        <translation>Le pilote SQLite de Qt est absent&#xa0;; l’installation est incomplète.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Regions count as DDAF only from %1 % darkness, and as QDAF from %2 %.</source>
        <translation>Une plage ne compte comme DDAF qu’à partir de %1 % de noirceur, et comme QDAF à partir de %2 %.</translation>
    </message>
    <message>
        <source>Removed an original file of series %1, since it also held a deleted patient. The series stays.</source>
        <translation>A retiré un fichier d’origine de la série %1, car il contenait aussi un patient supprimé. La série est conservée.</translation>
    </message>
    <message>
        <source>Replaced damaged files of series %1.</source>
        <translation>Fichiers endommagés de la série %1 remplacés.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lesion.</source>
        <translation>Version antérieure de la lésion restaurée.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lines.</source>
        <translation>Version antérieure des lignes restaurée.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the registration.</source>
        <translation>Version antérieure du recalage restaurée.</translation>
    </message>
    <message>
        <source>Restored the archive from a backup.</source>
        <translation>A restauré l’archive depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>Series %1 is a picture, not a scan.</source>
        <translation>La série %1 est une image, pas un scan.</translation>
    </message>
    <message>
        <source>Series %1 is a scan, not a picture.</source>
        <translation>La série %1 est un scan, pas une image.</translation>
    </message>
    <message>
        <source>Set the pixels of series %1 to %2 × %3 µm.</source>
        <translation>A fixé les pixels de la série %1 à %2 × %3 µm.</translation>
    </message>
    <message>
        <source>Set the spacing of series %1 to %2, %3 and %4 µm.</source>
        <translation>A fixé l’espacement de la série %1 à %2&#xa0;; %3 et %4 µm.</translation>
    </message>
    <message>
        <source>Set this eye&apos;s least darkness to %1 % for DDAF and %2 % for QDAF.</source>
        <translation>Noirceur minimale de cet œil fixée à %1 % pour la DDAF et à %2 % pour la QDAF.</translation>
    </message>
    <message>
        <source>Some lines are doubtful.</source>
        <translation>Certaines lignes sont douteuses.</translation>
    </message>
    <message>
        <source>Someone else has changed this patient meanwhile, so your change was not saved.</source>
        <translation>Quelqu’un d’autre a modifié ce patient entre-temps&#xa0;; votre modification n’a donc pas été enregistrée.</translation>
    </message>
    <message>
        <source>Someone else has changed this visit meanwhile, so your change was not saved.</source>
        <translation>Quelqu’un d’autre a modifié cette visite entre-temps&#xa0;; votre modification n’a donc pas été enregistrée.</translation>
    </message>
    <message>
        <source>Switched off this eye&apos;s least darkness for lesions.</source>
        <translation>Noirceur minimale des lésions de cet œil désactivée.</translation>
    </message>
    <message>
        <source>The %1-month model is damaged: its answer is not a finite number.</source>
        <translation>Le modèle à %1 mois est endommagé&#xa0;: sa réponse n’est pas un nombre fini.</translation>
    </message>
    <message>
        <source>The B-scans are %1 µm apart, and a forecast needs at most %2 µm.</source>
        <translation>Les B-scans sont espacés de %1 µm, et une prévision admet au plus %2 µm.</translation>
    </message>
    <message>
        <source>The FAF could not be graded.</source>
        <translation>La FAF n’a pas pu être évaluée.</translation>
    </message>
    <message>
        <source>The FAF could not be registered.</source>
        <translation>La FAF n’a pas pu être recalée.</translation>
    </message>
    <message>
        <source>The FAF has no scale, so it is neither registered nor measured. Give the size of its pixels.</source>
        <translation>La FAF n’a pas d’échelle&#xa0;; elle n’est donc ni recalée ni mesurée. Indiquez la taille de ses pixels.</translation>
    </message>
    <message>
        <source>The FAF is not registered to the scan, so no forecast uses it. %1</source>
        <translation>La FAF n’est pas recalée sur l’OCT ; aucune prévision ne l’utilise donc. %1</translation>
    </message>
    <message>
        <source>The FAF picture does not belong to the scan. %1</source>
        <translation>L’image FAF ne correspond pas au scan. %1</translation>
    </message>
    <message>
        <source>The FAF shows none of the scanned area.</source>
        <translation>La FAF ne montre rien de la zone scannée.</translation>
    </message>
    <message>
        <source>The FAF was taken %1 days from the scan, so no forecast uses it.</source>
        <translation>La FAF est à %1 jours du scan&#xa0;; aucune prévision ne l’utilise donc.</translation>
    </message>
    <message>
        <source>The FAF&apos;s lesion has not been approved by a grader.</source>
        <translation>Aucun lecteur n’a approuvé la lésion de la FAF.</translation>
    </message>
    <message>
        <source>The FAF&apos;s registration has not been approved by a grader.</source>
        <translation>Aucun lecteur n’a approuvé le recalage de la FAF.</translation>
    </message>
    <message>
        <source>The GPU failed, so the networks run on the CPU. It reported: %1</source>
        <translation>Le GPU a échoué ; les réseaux tournent donc sur le CPU. Il a signalé : %1</translation>
    </message>
    <message>
        <source>The GPU has too little free memory, so the networks run on the CPU.</source>
        <translation>Le GPU manque de mémoire libre ; les réseaux tournent donc sur le CPU.</translation>
    </message>
    <message>
        <source>The analysis broke off (%1).</source>
        <translation>L’analyse s’est interrompue (%1).</translation>
    </message>
    <message>
        <source>The analysis failed.</source>
        <translation>L’analyse a échoué.</translation>
    </message>
    <message>
        <source>The archive has no series %1.</source>
        <translation>L’archive n’a pas de série %1.</translation>
    </message>
    <message>
        <source>The archive is damaged: it holds the unknown word &quot;%1&quot;.</source>
        <translation>L’archive est endommagée&#xa0;: elle contient le mot inconnu «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The archive knows the identifier %1 with another name, birth date or spelling.</source>
        <translation>L’archive connaît l’identifiant %1 avec un autre nom, une autre date de naissance ou une autre graphie.</translation>
    </message>
    <message>
        <source>The clinic&apos;s name may have up to %1 characters, and the comment up to %2.</source>
        <translation>Le nom de l’établissement peut compter jusqu’à %1 caractères, et le commentaire jusqu’à %2.</translation>
    </message>
    <message>
        <source>The corrections were not kept, because that day&apos;s visit analyses other series.</source>
        <translation>Les corrections n’ont pas été gardées, car la visite de ce jour analyse d’autres séries.</translation>
    </message>
    <message>
        <source>The database is damaged (%1).</source>
        <translation>La base de données est endommagée (%1).</translation>
    </message>
    <message>
        <source>The database&apos;s table %1 refers to something that is gone.</source>
        <translation>La table %1 de la base de données renvoie à un élément disparu.</translation>
    </message>
    <message>
        <source>The date is unknown.</source>
        <translation>La date est inconnue.</translation>
    </message>
    <message>
        <source>The eye is unknown.</source>
        <translation>L’œil est inconnu.</translation>
    </message>
    <message>
        <source>The fixed point lies far outside any picture.</source>
        <translation>Le point fixe est loin de toute image.</translation>
    </message>
    <message>
        <source>The fovea is estimated from the FAF alone, so the figures about it are less sure.</source>
        <translation>La fovéa est estimée d’après la seule FAF ; les chiffres qui la concernent sont donc moins sûrs.</translation>
    </message>
    <message>
        <source>The fundus picture has no scale. Give the size of its pixels.</source>
        <translation>L’image du fond d’œil n’a pas d’échelle. Indiquez la taille de ses pixels.</translation>
    </message>
    <message>
        <source>The landmarks contradict each other. Move or delete the pair with the largest error.</source>
        <translation>Les repères se contredisent. Déplacez ou supprimez la paire dont l’erreur est la plus grande.</translation>
    </message>
    <message>
        <source>The landmarks lie almost on one line. Add some well to the side of it.</source>
        <translation>Les repères sont presque alignés. Ajoutez-en nettement à l’écart de cette ligne.</translation>
    </message>
    <message>
        <source>The landmarks lie too close together to fix the rest of the picture. Add some far from them.</source>
        <translation>Les repères sont trop proches pour fixer le reste de l’image. Ajoutez-en loin d’eux.</translation>
    </message>
    <message>
        <source>The landmarks would mirror the picture. Check that both pictures show the same eye and that no pairs are swapped.</source>
        <translation>Les repères inverseraient l’image en miroir. Vérifiez que les deux images montrent le même œil et qu’aucune paire n’est permutée.</translation>
    </message>
    <message>
        <source>The landmarks would shrink or stretch the picture more than two pictures of one eye can differ. Check the pairs and the pixel size.</source>
        <translation>Les repères réduiraient ou étireraient l’image plus que deux images d’un œil ne peuvent différer. Vérifiez les paires et la taille de pixel.</translation>
    </message>
    <message>
        <source>The landmarks would turn the picture by more than %1°. Check that no pairs are swapped.</source>
        <translation>Les repères tourneraient l’image de plus de %1°. Vérifiez qu’aucune paire n’est permutée.</translation>
    </message>
    <message>
        <source>The lesion is new at the latest visit, so it has no rate yet.</source>
        <translation>La lésion est nouvelle à la dernière visite&#xa0;; elle n’a donc pas encore de vitesse.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share.</source>
        <translation>La lésion dépasse la zone commune aux visites.</translation>
    </message>
    <message>
        <source>The mask has %1 × %2 pixels, but the FAF has %3 × %4.</source>
        <translation>Le masque a %1 × %2 pixels, mais la FAF en a %3 × %4.</translation>
    </message>
    <message>
        <source>The middle of the scan has no Bruch&apos;s membrane, as in a scan of the optic disc.</source>
        <translation>Le centre du scan n’a pas de membrane de Bruch, comme sur un scan de la papille.</translation>
    </message>
    <message>
        <source>The moving point lies outside its picture of %1 × %2 pixels.</source>
        <translation>Le point mobile est hors de son image de %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>The outer lines are doubtful or missing in %1 % of the scan, so loss is not measured.</source>
        <translation>Les lignes externes sont douteuses ou absentes sur %1 % de l’OCT ; la perte n’est donc pas mesurée.</translation>
    </message>
    <message>
        <source>The patient has no visit.</source>
        <translation>Le patient n’a aucune visite.</translation>
    </message>
    <message>
        <source>The patient is deleted, but traces remain until the archive is next opened. %1</source>
        <translation>Le patient est supprimé, mais des traces subsistent jusqu’à la prochaine ouverture de l’archive. %1</translation>
    </message>
    <message>
        <source>The patient is no longer in the archive.</source>
        <translation>Le patient n’est plus dans l’archive.</translation>
    </message>
    <message>
        <source>The picture does not look like blue autofluorescence, so it is not graded.</source>
        <translation>L’image ne ressemble pas à une autofluorescence bleue ; elle n’est donc pas évaluée.</translation>
    </message>
    <message>
        <source>The picture is no mask: it has more than three greys. Mark DDAF in white and QDAF in mid-grey, on black.</source>
        <translation>L’image n’est pas un masque&#xa0;: elle a plus de trois gris. Marquez la DDAF en blanc et la QDAF en gris moyen, sur fond noir.</translation>
    </message>
    <message>
        <source>The picture is not blue autofluorescence, by its file&apos;s own account.</source>
        <translation>Selon son propre fichier, l’image n’est pas une autofluorescence bleue.</translation>
    </message>
    <message>
        <source>The picture is too blurred to be graded.</source>
        <translation>L’image est trop floue pour être évaluée.</translation>
    </message>
    <message>
        <source>The picture is too dark or too noisy to be graded.</source>
        <translation>L’image est trop sombre ou trop bruitée pour être évaluée.</translation>
    </message>
    <message>
        <source>The pictures share too few clear vessel branchings to be sure of the fit. Place landmarks by hand.</source>
        <translation>Les images ont trop peu de bifurcations vasculaires nettes en commun pour un ajustement sûr. Placez des repères à la main.</translation>
    </message>
    <message>
        <source>The pictures were not registered. %1</source>
        <translation>Les images n’ont pas été recalées. %1</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>L’imprimante n’a pas pu être utilisée.</translation>
    </message>
    <message>
        <source>The retina is lifted, as by fluid or a scar, so loss cannot be measured.</source>
        <translation>La rétine est soulevée, comme par du liquide ou une cicatrice ; la perte ne peut donc pas être mesurée.</translation>
    </message>
    <message>
        <source>The retina is swollen to over %1 µm, as by oedema or fluid, so loss cannot be measured.</source>
        <translation>La rétine est épaissie à plus de %1 µm, comme par un œdème ou du liquide ; la perte ne peut donc pas être mesurée.</translation>
    </message>
    <message>
        <source>The retina&apos;s layers were found in only %1 % of the scan, and a forecast needs half.</source>
        <translation>Les couches de la rétine n’ont été détectées que dans %1 % du scan, et une prévision en exige la moitié.</translation>
    </message>
    <message>
        <source>The scan could not be measured.</source>
        <translation>L’OCT n’a pas pu être mesurée.</translation>
    </message>
    <message>
        <source>The scan has %1 B-scans, and a forecast needs at least %2.</source>
        <translation>Le scan a %1 B-scans, et une prévision en exige au moins %2.</translation>
    </message>
    <message>
        <source>The scan has no localizer and is no raster with a scale, so no picture can be registered to it.</source>
        <translation>Le scan n’a pas d’image de repérage et n’est pas une trame avec échelle&#xa0;; aucune image ne peut donc y être recalée.</translation>
    </message>
    <message>
        <source>The scan is %1 mm across, and a forecast needs at least %2 mm.</source>
        <translation>Le scan s’étend sur %1 mm, et une prévision exige au moins %2 mm.</translation>
    </message>
    <message>
        <source>The scan is not a raster of parallel B-scans, so it has no en face view.</source>
        <translation>Le scan n’est pas une trame de B-scans parallèles&#xa0;; il n’a donc pas de vue en face.</translation>
    </message>
    <message>
        <source>The scan is unlike those that the model was trained on: its %1 map has a median of %2, outside %3 to %4.</source>
        <translation>Le scan ne ressemble pas à ceux de l’entraînement du modèle&#xa0;: sa carte «&#xa0;%1&#xa0;» a une médiane de %2, hors de la plage de %3 à %4.</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing is unknown.</source>
        <translation>L’espacement du scan est inconnu.</translation>
    </message>
    <message>
        <source>The series has no patient identifier.</source>
        <translation>La série n’a pas d’identifiant de patient.</translation>
    </message>
    <message>
        <source>The series is of %1, and the visit of %2.</source>
        <translation>Œil de la série&#xa0;: %1&#xa0;; œil de la visite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The series is of another patient than the visit.</source>
        <translation>La série et la visite sont de patients différents.</translation>
    </message>
    <message>
        <source>The series was taken %1 days from the visit, so it is a visit of its own.</source>
        <translation>La série est à %1 jours de la visite&#xa0;; c’est donc une visite à part.</translation>
    </message>
    <message>
        <source>The slab %1 has no feature &quot;%2&quot;.</source>
        <translation>La tranche %1 n’a pas de descripteur «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The slab %1 has none of the chosen features.</source>
        <translation>La tranche %1 n’a aucun des descripteurs choisis.</translation>
    </message>
    <message>
        <source>The two visits do not both have a measured DDAF or RPE loss.</source>
        <translation>La DDAF ou la perte d’EPR n’est pas mesurée aux deux visites.</translation>
    </message>
    <message>
        <source>The vessels of the two pictures could not be matched. Check that both show the same eye and that the pixel size is right, or place landmarks by hand.</source>
        <translation>Les vaisseaux des deux images n’ont pas pu être appariés. Vérifiez qu’elles montrent le même œil et que la taille de pixel est juste, ou placez des repères à la main.</translation>
    </message>
    <message>
        <source>The vessels of the visits could not be matched. Check that they show one eye.</source>
        <translation>Les vaisseaux des visites n’ont pas pu être appariés. Vérifiez qu’elles montrent le même œil.</translation>
    </message>
    <message>
        <source>does not allow this to %1, who is not admitted as staff or lacks a right (%2).</source>
        <translation>ne le permet pas à %1, qui n&apos;est pas admis comme personnel ou à qui il manque un droit (%2).</translation>
    </message>
    <message>
        <source>is missing or damaged; import its original again, or replace it with the file of that name from a backup.</source>
        <translation>manque ou est endommagé ; importez à nouveau son original, ou remplacez-le par le fichier du même nom d’une sauvegarde.</translation>
    </message>
    <message>
        <source>is named as angiography, whose pixels show flow; it can be viewed, but is not measured.</source>
        <translation>est désigné comme une angiographie, dont les pixels montrent le flux&#xa0;; il peut être affiché, mais n’est pas mesuré.</translation>
    </message>
    <message>
        <source>is the index of a DICOM disc, and %1 of the files that it lists are not with it; copy the whole disc.</source>
        <translation>est l’index d’un disque DICOM, et %1 des fichiers qu’il répertorie manquent&#xa0;; copiez le disque entier.</translation>
    </message>
    <message>
        <source>keeps its patient&apos;s details encrypted, so you must say whose it is.</source>
        <translation>contient les données du patient sous forme chiffrée&#xa0;; vous devez donc indiquer à qui il appartient.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>note : %1</translation>
    </message>
    <message>
        <source>states a scale that looks like a converter&apos;s default, so its areas are estimates; give the device&apos;s scale if you have it.</source>
        <translation>indique une échelle qui ressemble à la valeur par défaut d’un convertisseur&#xa0;; ses surfaces sont donc des estimations. Indiquez l’échelle de l’appareil si vous la connaissez.</translation>
    </message>
    <message>
        <source>treatment %1</source>
        <translation>traitement %1</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>variant %1</translation>
    </message>
    <message>
        <source>was not attached: its picture has no scale, or is not the FAF that its visit analyses. Mend that, or run `batch` if a scan can give the scale, and import again.</source>
        <translation>n’a pas été joint : son image n’a pas d’échelle, ou n’est pas la FAF analysée. Corrigez cela, ou lancez `batch` si un examen peut donner l’échelle, puis importez de nouveau.</translation>
    </message>
    <message>
        <source>would pass the limit of 4 GiB for what is unpacked at once; unpack it yourself.</source>
        <translation>dépasserait la limite de 4 Gio décompressés à la fois&#xa0;; décompressez-le vous-même.</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>The visit has no measured lesion.</source>
        <translation>La visite n’a pas de lésion mesurée.</translation>
    </message>
    <message>
        <source>%1 %2 mm²</source>
        <translation>%1 %2 mm²</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (name unverified)</source>
        <translation>%1 (nom non vérifié)</translation>
    </message>
    <message>
        <source>%1 Reason for the change: %2</source>
        <translation>%1 Motif de la modification&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 broke off the connection; try again, and if that lasts, ask its administrator whether the AE title %2 may do this.</source>
        <translation>%1 a interrompu la connexion&#xa0;; réessayez et, si cela persiste, demandez à son administrateur si le titre AE %2 y est autorisé.</translation>
    </message>
    <message>
        <source>%1 cannot be reached; check its host and port, and that it is running.</source>
        <translation>%1 est injoignable&#xa0;; vérifiez son hôte, son port et qu’il fonctionne.</translation>
    </message>
    <message>
        <source>%1 could not be matched to the other visits.</source>
        <translation>%1 n’a pas pu être recalée sur les autres visites.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 n’a pas répondu en %2 s.</translation>
    </message>
    <message>
        <source>%1 did not hand over all that it lists (status %2).</source>
        <translation>%1 n’a pas remis tout ce qu’il annonce (statut %2).</translation>
    </message>
    <message>
        <source>%1 did not take the call; check its port, and whether it expects TLS or a certificate of ours.</source>
        <translation>%1 n’a pas accepté la connexion&#xa0;; vérifiez son port, et s’il attend TLS ou un certificat de notre part.</translation>
    </message>
    <message>
        <source>%1 does not match another visit&apos;s. One of them may be of another eye.</source>
        <translation>%1 ne correspond pas à celle d’une autre visite. L’une d’elles est peut-être d’un autre œil.</translation>
    </message>
    <message>
        <source>%1 does not match the eye&apos;s other visits, and is left out. It may be poor, wrongly scaled or of another eye.</source>
        <translation>%1 ne correspond pas aux autres visites de l’œil et est écartée. Elle est peut-être médiocre, à la mauvaise échelle ou d’un autre œil.</translation>
    </message>
    <message>
        <source>%1 does not offer %2 to the AE title %3.</source>
        <translation>%1 ne propose pas %2 au titre AE %3.</translation>
    </message>
    <message>
        <source>%1 gave an answer that DICOM does not allow.</source>
        <translation>%1 a donné une réponse que DICOM ne permet pas.</translation>
    </message>
    <message>
        <source>%1 grades in the trial %2, and until it is closed may see only their own tasks.</source>
        <translation>%1 lit dans l’essai %2 et ne voit que ses propres tâches jusqu’à sa clôture.</translation>
    </message>
    <message>
        <source>%1 has its disc on the wrong side. It may be of the other eye, or mirrored.</source>
        <translation>%1 a sa papille du mauvais côté. Elle est peut-être de l’autre œil, ou en miroir.</translation>
    </message>
    <message>
        <source>%1 has jumped by %2 mm² since %3, more than growth and grading noise explain.</source>
        <translation>%1 a bondi de %2 mm² depuis le %3, plus que n’expliquent la croissance et le bruit de lecture.</translation>
    </message>
    <message>
        <source>%1 has more than %2 matches; narrow the search.</source>
        <translation>%1 a plus de %2 résultats&#xa0;; affinez la recherche.</translation>
    </message>
    <message>
        <source>%1 has no study of the eyes for the identifier %2.</source>
        <translation>%1 n’a aucun examen des yeux pour l’identifiant %2.</translation>
    </message>
    <message>
        <source>%1 has no such study for the identifier %2.</source>
        <translation>%1 n’a pas cet examen pour l’identifiant %2.</translation>
    </message>
    <message>
        <source>%1 has shrunk by %2 mm² since %3.</source>
        <translation>%1 a diminué de %2 mm² depuis le %3.</translation>
    </message>
    <message>
        <source>%1 has this report already, in the study of %2.</source>
        <translation>%1 a déjà ce rapport, dans l’examen du %2.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>Le %1 précède la naissance du patient.</translation>
    </message>
    <message>
        <source>%1 is busy; try again later.</source>
        <translation>%1 est occupé&#xa0;; réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>Le %1 est dans le futur.</translation>
    </message>
    <message>
        <source>%1 is left out: it does not match this eye, and has its disc on the wrong side.</source>
        <translation>%1 est écartée&#xa0;: elle ne correspond pas à cet œil, et sa papille est du mauvais côté.</translation>
    </message>
    <message>
        <source>%1 is too long ago.</source>
        <translation>Le %1 est trop ancien.</translation>
    </message>
    <message>
        <source>%1 keeps sending objects that were not asked for.</source>
        <translation>%1 ne cesse d’envoyer des objets non demandés.</translation>
    </message>
    <message>
        <source>%1 leads the trial and sees all of it, so cannot grade or adjudicate.</source>
        <translation>%1 dirige l’essai et en voit tout, et ne peut donc ni lire ni arbitrer.</translation>
    </message>
    <message>
        <source>%1 mm² that were DDAF on %2 are not outlined here.</source>
        <translation>%1 mm² qui étaient en DDAF le %2 ne sont pas délimités ici.</translation>
    </message>
    <message>
        <source>%1 refused the call, because its AE title is another.</source>
        <translation>%1 a refusé la connexion, car son titre AE est différent.</translation>
    </message>
    <message>
        <source>%1 refused the call; its administrator must allow the AE title %2.</source>
        <translation>%1 a refusé la connexion&#xa0;; son administrateur doit autoriser le titre AE %2.</translation>
    </message>
    <message>
        <source>%1 refused the search, or cut it short (status %2).</source>
        <translation>%1 a refusé ou écourté la recherche (statut %2).</translation>
    </message>
    <message>
        <source>%1 refused to store it (status %2).</source>
        <translation>%1 a refusé l’enregistrement (statut %2).</translation>
    </message>
    <message>
        <source>%1 sent an object of more than %2 MiB, which is the limit.</source>
        <translation>%1 a envoyé un objet dépassant la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>%1 sent an object that is damaged or of another patient or study, which was refused.</source>
        <translation>%1 a envoyé un objet endommagé, ou d’un autre patient ou examen, qui a été refusé.</translation>
    </message>
    <message>
        <source>%1 sent nothing (status %2); its administrator must enter the AE title %3 with this computer&apos;s address and port %4.</source>
        <translation>%1 n’a rien envoyé (statut %2)&#xa0;; son administrateur doit déclarer le titre AE %3 avec l’adresse de cet ordinateur et le port %4.</translation>
    </message>
    <message>
        <source>%1 shows the patient&apos;s other eye, by its vessels, and is left out.</source>
        <translation>%1 montre l’autre œil du patient, d’après ses vaisseaux, et est écartée.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>du %1 au %2, %3</translation>
    </message>
    <message>
        <source>%1 would grow steadily if this visit and that of %2 changed places. Check the dates and outlines.</source>
        <translation>%1 croîtrait régulièrement si cette visite et celle du %2 étaient échangées. Vérifiez les dates et les contours.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2: By the vessels, its pixels measure %3 % of their stated size, so its own areas may be wrong. Check the scale.</source>
        <translation>%1, %2 : d’après les vaisseaux, ses pixels mesurent %3 % de la taille indiquée ; ses propres surfaces peuvent être fausses. Vérifiez l’échelle.</translation>
    </message>
    <message>
        <source>%1, %2: The visit is left out of the DICOM export. %3</source>
        <translation>%1, %2 : la visite est exclue de l’export DICOM. %3</translation>
    </message>
    <message>
        <source>%1, %2: The visit&apos;s own files are left out. %3</source>
        <translation>%1, %2 : les fichiers de cette visite sont exclus de l’export. %3</translation>
    </message>
    <message>
        <source>%1: %2 minus %3</source>
        <translation>%1&#xa0;: %2 moins %3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no number.</source>
        <translation>%1 : « %2 » n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1: a limit must be a whole number.</source>
        <translation>%1 : une limite doit être un nombre entier.</translation>
    </message>
    <message>
        <source>%1: a limit must lie between %2 and %3.</source>
        <translation>%1 : une limite doit être comprise entre %2 et %3.</translation>
    </message>
    <message>
        <source>%1: the lower limit is above the upper one.</source>
        <translation>%1 : la limite inférieure dépasse la limite supérieure.</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1 ; %2 : %3</translation>
    </message>
    <message>
        <source>A fit needs %1 patients with approved visits at least %2 days apart, and there are %3. Simulated patients do not count.</source>
        <translation>Un ajustement demande %1 patients dont les visites approuvées sont espacées d’au moins %2 jours, et il y en a %3. Les patients simulés ne comptent pas.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un port est un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>A reading needs either an area or the reason why it is ungradable.</source>
        <translation>Une lecture exige soit une surface, soit le motif pour lequel l’image est non évaluable.</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>Un motif compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>A server&apos;s address has the form postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>L’adresse d’un serveur a la forme postgresql://UTILISATEUR@HÔTE:PORT/BASE.</translation>
    </message>
    <message>
        <source>A server&apos;s address takes only the parameters sslrootcert, sslcert, sslkey, sslmode=verify-full, and timeout with 1 to 3600 seconds.</source>
        <translation>L’adresse d’un serveur n’accepte que les paramètres sslrootcert, sslcert, sslkey, sslmode=verify-full et timeout, de 1 à 3600 secondes.</translation>
    </message>
    <message>
        <source>A trial needs a slowing, a duration, two visits and a power from 50 to 99 %.</source>
        <translation>Un essai exige un ralentissement, une durée, deux visites et une puissance de 50 à 99 %.</translation>
    </message>
    <message>
        <source>ABCA4 variants</source>
        <translation>Variants ABCA4</translation>
    </message>
    <message>
        <source>Acuity, logMAR</source>
        <translation>Acuité, logMAR</translation>
    </message>
    <message>
        <source>Added entry criteria: %1</source>
        <translation>Critères d’inclusion ajoutés : %1</translation>
    </message>
    <message>
        <source>Added to the record: %1</source>
        <translation>Ajouté au dossier : %1</translation>
    </message>
    <message>
        <source>Adjudicated as ungradable</source>
        <translation>Arbitré&#xa0;: non évaluable</translation>
    </message>
    <message>
        <source>Adjudicated: a third outline</source>
        <translation>Arbitré&#xa0;: un troisième contour</translation>
    </message>
    <message>
        <source>Adjudicated: the reading of %1</source>
        <translation>Arbitré&#xa0;: la lecture de %1</translation>
    </message>
    <message>
        <source>Age, years</source>
        <translation>Âge, ans</translation>
    </message>
    <message>
        <source>An AE title has 1 to 16 ASCII characters, and no backslash.</source>
        <translation>Un titre AE compte 1 à 16 caractères ASCII, sans barre oblique inverse.</translation>
    </message>
    <message>
        <source>An acuity is of the right or the left eye.</source>
        <translation>Une acuité concerne l’œil droit ou l’œil gauche.</translation>
    </message>
    <message>
        <source>An acuity or a treatment needs its date.</source>
        <translation>Une acuité ou un traitement doit avoir une date.</translation>
    </message>
    <message>
        <source>An ungradable visit cannot be approved. Choose Visit &gt; Return to Review first.</source>
        <translation>Une visite non évaluable ne peut pas être approuvée. Choisissez d’abord Visite &gt; Remettre en relecture.</translation>
    </message>
    <message>
        <source>Awaits adjudication</source>
        <translation>En attente d’arbitrage</translation>
    </message>
    <message>
        <source>Before that change: %1</source>
        <translation>Avant cette modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Began the lesion of %1 on %2 from the outline of %3.</source>
        <translation>Lésion de %1 du %2 commencée à partir du contour du %3.</translation>
    </message>
    <message>
        <source>Began the trial %1.</source>
        <translation>A commencé l’essai %1.</translation>
    </message>
    <message>
        <source>Began to send the report to %1, study %2.</source>
        <translation>A commencé l’envoi du rapport à %1, examen %2.</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Being read</source>
        <translation>En cours de lecture</translation>
    </message>
    <message>
        <source>Beyond this machine, a server is only used over TLS with a checked certificate. Leave sslmode out of the address.</source>
        <translation>Hors de cette machine, un serveur n’est utilisé que par TLS, avec un certificat vérifié. Retirez sslmode de l’adresse.</translation>
    </message>
    <message>
        <source>Bias %1 mm, limits of agreement %2 to %3 mm, repeatability %4 mm. %5</source>
        <translation>Biais %1 mm, limites de concordance de %2 à %3 mm, répétabilité %4 mm. %5</translation>
    </message>
    <message>
        <source>By the vessels, the FAF&apos;s pixels measure %1 % of their stated size.</source>
        <translation>D’après les vaisseaux, les pixels de la FAF mesurent %1 % de leur taille déclarée.</translation>
    </message>
    <message>
        <source>By the vessels, the OCT&apos;s spacing is %1 % of the stated one.</source>
        <translation>D’après les vaisseaux, l’espacement de l’OCT vaut %1 % de celui déclaré.</translation>
    </message>
    <message>
        <source>Cases left out because only one grader could measure them: %1.</source>
        <translation>Cas écartés parce qu’un seul lecteur a pu les mesurer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Central subfield thickness</source>
        <translation>Épaisseur du secteur central</translation>
    </message>
    <message>
        <source>Change of the root (eyes: %1). %2</source>
        <translation>Variation de la racine (yeux&#xa0;: %1). %2</translation>
    </message>
    <message>
        <source>Changed since signed</source>
        <translation>Modifiée depuis la signature</translation>
    </message>
    <message>
        <source>Changed the entry criteria from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Critères d’inclusion modifiés de « %1 » en « %2 ».</translation>
    </message>
    <message>
        <source>Changed the record from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Dossier modifié de « %1 » en « %2 ».</translation>
    </message>
    <message>
        <source>Changed the report&apos;s comment.</source>
        <translation>Commentaire du rapport modifié.</translation>
    </message>
    <message>
        <source>Choose at least one area to be read.</source>
        <translation>Choisissez au moins une surface à lire.</translation>
    </message>
    <message>
        <source>Closed the trial %1.</source>
        <translation>A clos l’essai %1.</translation>
    </message>
    <message>
        <source>Confirmed that series %1 shows this eye.</source>
        <translation>Confirmation que la série %1 montre cet œil.</translation>
    </message>
    <message>
        <source>Confirmed the order of the B-scans of series %1.</source>
        <translation>A confirmé l’ordre des B-scans de la série %1.</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>DDAF foci</source>
        <translation>Foyers de DDAF</translation>
    </message>
    <message>
        <source>Dice (pairs: %1): mean %2, lowest %3.</source>
        <translation>Dice (paires&#xa0;: %1)&#xa0;: moyenne %2, minimum %3.</translation>
    </message>
    <message>
        <source>Doubtful B-scans: %1 of %2.</source>
        <translation>B-scans douteux&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1, with %2 mm².</source>
        <translation>Régions douteuses&#xa0;: %1, pour %2 mm².</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>Enrolled the patient in the trial %1.</source>
        <translation>A inclus le patient dans l’essai %1.</translation>
    </message>
    <message>
        <source>Exported the original files of series %1.</source>
        <translation>A exporté les fichiers d’origine de la série %1.</translation>
    </message>
    <message>
        <source>Exported the results of the trial %1.</source>
        <translation>A exporté les résultats de l’essai %1.</translation>
    </message>
    <message>
        <source>FAF and OCT disagree: %1 mm² of DDAF, but %2 mm² of RPE loss.</source>
        <translation>FAF et OCT divergent&#xa0;: %1 mm² de DDAF, mais %2 mm² de perte d’EPR.</translation>
    </message>
    <message>
        <source>Fetching from %1 by C-MOVE with TLS needs a certificate and a key of our own.</source>
        <translation>Récupérer depuis %1 par C-MOVE avec TLS exige notre propre certificat et sa clé.</translation>
    </message>
    <message>
        <source>Figures need at least %1 pairs.</source>
        <translation>Les chiffres exigent au moins %1 paires.</translation>
    </message>
    <message>
        <source>Fitted the growth figures to %1 patients: rate %2 and spread %3 mm a year, fellow eyes&apos; correlation %4, grading error %5 mm.</source>
        <translation>Valeurs de croissance ajustées à %1 patients&#xa0;: vitesse %2 et dispersion %3 mm par an, corrélation entre les deux yeux %4, erreur de mesure %5 mm.</translation>
    </message>
    <message>
        <source>Gave up the landmarks to the visit of %1.</source>
        <translation>Repères vers la visite du %1 abandonnés.</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31.</source>
        <translation>Indiquez la date en année-mois-jour, par exemple 2024-05-31.</translation>
    </message>
    <message>
        <source>Give the trial a name of at most 63 letters.</source>
        <translation>Donnez à l’essai un nom de 63 lettres au plus.</translation>
    </message>
    <message>
        <source>Graders: %1. Adjudicator: %2. Measures: %3.</source>
        <translation>Lecteurs&#xa0;: %1. Arbitre&#xa0;: %2. Mesures&#xa0;: %3.</translation>
    </message>
    <message>
        <source>I compared both readings, and find the picture ungradable.</source>
        <translation>J’ai comparé les deux lectures et juge l’image non évaluable.</translation>
    </message>
    <message>
        <source>I compared both readings, and this outline is my decision.</source>
        <translation>J’ai comparé les deux lectures, et ce contour est ma décision.</translation>
    </message>
    <message>
        <source>I read this picture independently, and find it ungradable.</source>
        <translation>J’ai lu cette image de façon indépendante et la juge non évaluable.</translation>
    </message>
    <message>
        <source>I read this picture independently, and this outline is my reading.</source>
        <translation>J’ai lu cette image de façon indépendante, et ce contour est ma lecture.</translation>
    </message>
    <message>
        <source>ICC %1 (95 % interval %2 to %3).</source>
        <translation>CCI %1 (intervalle à 95&#xa0;% de %2 à %3).</translation>
    </message>
    <message>
        <source>Its kind is &quot;%1&quot;; write OCT or FAF, or nothing if the file says which it is.</source>
        <translation>Son type est « %1 » ; écrivez OCT ou FAF, ou rien si le fichier l’indique.</translation>
    </message>
    <message>
        <source>Largest diameter, mm</source>
        <translation>Plus grand diamètre, mm</translation>
    </message>
    <message>
        <source>Lesion</source>
        <translation>Lésion</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Made series %1 case %2 of the trial %3.</source>
        <translation>A fait de la série %1 le cas %2 de l’essai %3.</translation>
    </message>
    <message>
        <source>Mean of both readings</source>
        <translation>Moyenne des deux lectures</translation>
    </message>
    <message>
        <source>Name at least two graders and an adjudicator, all of them different people.</source>
        <translation>Nommez au moins deux lecteurs et un arbitre, tous des personnes différentes.</translation>
    </message>
    <message>
        <source>Name the server as TITLE@HOST:PORT, such as ARCHIVE@pacs.example.org:104.</source>
        <translation>Indiquez le serveur sous la forme TITRE@HÔTE:PORT, par exemple ARCHIVE@pacs.example.org:104.</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Non commencée</translation>
    </message>
    <message>
        <source>Nothing was sent, because %1 knows the identifier %2 as %3, born %4, and the archive as %5, born %6.</source>
        <translation>Rien n’a été envoyé, car %1 connaît l’identifiant %2 comme %3, naissance %4, et l’archive comme %5, naissance %6.</translation>
    </message>
    <message>
        <source>Nothing was sent, because the patient was changed meanwhile.</source>
        <translation>Rien n’a été envoyé, car le patient a été modifié entre-temps.</translation>
    </message>
    <message>
        <source>Only a part was fetched, and the next fetch takes the rest: %1</source>
        <translation>Seule une partie a été récupérée, et la prochaine récupération prendra le reste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only a volume has areas.</source>
        <translation>Seul un volume a des surfaces.</translation>
    </message>
    <message>
        <source>Other criteria have the name %1.</source>
        <translation>D’autres critères portent le nom %1.</translation>
    </message>
    <message>
        <source>Our own certificate needs its key, and the certificates to trust.</source>
        <translation>Notre certificat exige sa clé et les certificats de confiance.</translation>
    </message>
    <message>
        <source>Pairs in which both signed the proposal unchanged, and so agree exactly: %1.</source>
        <translation>Paires où les deux ont signé la proposition telle quelle, et concordent donc exactement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Patients: %1. Cases being read: %2; agreed: %3; awaiting adjudication: %4; adjudicated: %5; withdrawn: %6.</source>
        <translation>Patients&#xa0;: %1. Cas en lecture&#xa0;: %2&#xa0;; concordants&#xa0;: %3&#xa0;; à arbitrer&#xa0;: %4&#xa0;; arbitrés&#xa0;: %5&#xa0;; retirés&#xa0;: %6.</translation>
    </message>
    <message>
        <source>Port %1, on which the images are to arrive, is in use or not allowed.</source>
        <translation>Le port %1, où les images doivent arriver, est occupé ou interdit.</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is missing; the installation is incomplete.</source>
        <translation>Le pilote PostgreSQL de Qt manque&#xa0;; l’installation est incomplète.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>Readings are adjudicated when they differ by more than %1 % and more than %2 mm².</source>
        <translation>Les lectures sont arbitrées si elles diffèrent de plus de %1&#xa0;% et de plus de %2 mm².</translation>
    </message>
    <message>
        <source>Readings were signed in a folder, so the names are unverified.</source>
        <translation>Des lectures ont été signées dans un dossier&#xa0;; les noms ne sont donc pas vérifiés.</translation>
    </message>
    <message>
        <source>Registered it to the visit of %1 by hand; landmarks: %2.</source>
        <translation>Recalée à la main sur la visite du %1 ; repères : %2.</translation>
    </message>
    <message>
        <source>Registration</source>
        <translation>Recalage</translation>
    </message>
    <message>
        <source>Removed entry criteria: %1</source>
        <translation>Critères d’inclusion supprimés : %1</translation>
    </message>
    <message>
        <source>Removed from the record: %1</source>
        <translation>Retiré du dossier : %1</translation>
    </message>
    <message>
        <source>Returned to the published growth figures.</source>
        <translation>Retour aux valeurs de croissance publiées.</translation>
    </message>
    <message>
        <source>Root of the area (pairs: %1). %2</source>
        <translation>Racine de la surface (paires&#xa0;: %1). %2</translation>
    </message>
    <message>
        <source>Saved a draft for case %1 of a trial.</source>
        <translation>A enregistré un brouillon pour le cas %1 d’un essai.</translation>
    </message>
    <message>
        <source>Sending is logged, so it needs an archive that can be written.</source>
        <translation>L’envoi est journalisé, et exige donc une archive modifiable.</translation>
    </message>
    <message>
        <source>Sending the report failed: %1</source>
        <translation>L’envoi du rapport a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sent the report to %1, into the study of %2.</source>
        <translation>Rapport envoyé à %1, dans l’examen du %2.</translation>
    </message>
    <message>
        <source>Series %1 of patient %2 is left out. %3</source>
        <translation>La série %1 du patient %2 est écartée. %3</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signée</translation>
    </message>
    <message>
        <source>Signed a reading of case %1 of a trial.</source>
        <translation>A signé une lecture du cas %1 d’un essai.</translation>
    </message>
    <message>
        <source>Signed by %1 at %2 UTC: &quot;%3&quot; Outline %4: %5.</source>
        <translation>Signé par %1 le %2 UTC&#xa0;: «&#xa0;%3&#xa0;» Contour %4&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Since the patient&apos;s last change, it has not been checked against the other visits.</source>
        <translation>Depuis la dernière modification du patient, elle n&apos;a pas été comparée aux autres visites.</translation>
    </message>
    <message>
        <source>Some figures are not approved, and are marked so.</source>
        <translation>Certaines valeurs ne sont pas approuvées, et sont signalées comme telles.</translation>
    </message>
    <message>
        <source>Some of these eyes are out of date. Try again once they are worked out.</source>
        <translation>Certains de ces yeux sont périmés. Réessayez une fois qu’ils seront calculés.</translation>
    </message>
    <message>
        <source>Some pictures may be of another eye, and are left out or marked so.</source>
        <translation>Certaines images pourraient provenir d’un autre œil ; elles sont écartées ou signalées comme telles.</translation>
    </message>
    <message>
        <source>Some scales are nominal, so the lengths are estimates.</source>
        <translation>Certaines échelles sont nominales&#xa0;; les longueurs sont donc des estimations.</translation>
    </message>
    <message>
        <source>Someone else has changed the comment meanwhile, so yours was not saved.</source>
        <translation>Quelqu’un d’autre a modifié le commentaire entre-temps ; le vôtre n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Someone else has changed these criteria meanwhile, so your change was not saved.</source>
        <translation>Quelqu’un d’autre a modifié ces critères entre-temps ; votre modification n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Someone else has changed this entry meanwhile, so your change was not saved.</source>
        <translation>Quelqu’un d’autre a modifié cette entrée entre-temps ; votre modification n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Such a trial would need over a million patients in each arm.</source>
        <translation>Un tel essai exigerait plus d’un million de patients dans chaque bras.</translation>
    </message>
    <message>
        <source>TLS could not be set up.</source>
        <translation>TLS n’a pas pu être configuré.</translation>
    </message>
    <message>
        <source>TLS needs a file with the certificates to trust.</source>
        <translation>TLS exige un fichier de certificats de confiance.</translation>
    </message>
    <message>
        <source>TLS with %1 failed (%2); it needs a certificate that is trusted, in date and made out to %3.</source>
        <translation>TLS avec %1 a échoué (%2)&#xa0;; il lui faut un certificat de confiance, valide et établi pour %3.</translation>
    </message>
    <message>
        <source>The FAF</source>
        <translation>L’image FAF</translation>
    </message>
    <message>
        <source>The FAF cannot be graded. Outline it by hand, or mark the visit as ungradable.</source>
        <translation>La FAF ne peut pas être évaluée. Délimitez-la à la main, ou marquez la visite comme non évaluable.</translation>
    </message>
    <message>
        <source>The OCT</source>
        <translation>L’image OCT</translation>
    </message>
    <message>
        <source>The PDF has arrived, but sending the measurements failed: %1</source>
        <translation>Le PDF est arrivé, mais l’envoi des mesures a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The acuities &quot;%1&quot; and &quot;%2&quot; disagree.</source>
        <translation>Les acuités « %1 » et « %2 » se contredisent.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; looks like a date. A spreadsheet makes one of 6/12 unless the column is formatted as text.</source>
        <translation>L’acuité « %1 » ressemble à une date. Un tableur en fait une de 6/12 si la colonne n’est pas au format texte.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; needs its scale: add &quot;logMAR&quot;, &quot;decimal&quot; or &quot;letters&quot;.</source>
        <translation>Il manque l’échelle de l’acuité « %1 » : ajoutez « logMAR », « décimal » ou « lettres ».</translation>
    </message>
    <message>
        <source>The approved lesions do not grow on average; check their dates and outlines.</source>
        <translation>Les lésions approuvées ne croissent pas en moyenne&#xa0;; vérifiez leurs dates et leurs contours.</translation>
    </message>
    <message>
        <source>The archive has a trial named %1 already.</source>
        <translation>L’archive a déjà un essai nommé %1.</translation>
    </message>
    <message>
        <source>The archive has another date of birth for %1.</source>
        <translation>L’archive a une autre date de naissance pour %1.</translation>
    </message>
    <message>
        <source>The archive has another least darkness for this eye, which now holds for this visit too. Check the lesion.</source>
        <translation>L’archive a une autre noirceur minimale pour cet œil, qui vaut maintenant aussi pour cette visite. Vérifiez la lésion.</translation>
    </message>
    <message>
        <source>The archive has no patient with the identifier %1.</source>
        <translation>L’archive n’a aucun patient avec l’identifiant %1.</translation>
    </message>
    <message>
        <source>The archive has no such trial.</source>
        <translation>L’archive ne contient pas cet essai.</translation>
    </message>
    <message>
        <source>The archive is read-only, so nothing can be fetched into it.</source>
        <translation>L’archive est en lecture seule, rien ne peut donc y être récupéré.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was not imported.</source>
        <translation>La colonne « %1 » n’a pas été importée.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost; try again.</source>
        <translation>La connexion à %1 a été perdue&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>The criteria need a name of up to %1 characters.</source>
        <translation>Les critères exigent un nom de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>The criteria need at least one limit.</source>
        <translation>Les critères exigent au moins une limite.</translation>
    </message>
    <message>
        <source>The criteria need the date of their protocol, as year-month-day.</source>
        <translation>Les critères exigent la date de leur protocole, sous la forme année-mois-jour.</translation>
    </message>
    <message>
        <source>The entry is empty.</source>
        <translation>L’entrée est vide.</translation>
    </message>
    <message>
        <source>The entry is longer than %1 characters.</source>
        <translation>L’entrée dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>The file %1, of series %2 (ID %3, %4, %5), is missing or damaged.</source>
        <translation>Le fichier %1, de la série %2 (ID %3, %4, %5), est absent ou endommagé.</translation>
    </message>
    <message>
        <source>The file does not say which B-scan is superior, so superior and inferior may be swapped, and those ETDRS fields are left empty.</source>
        <translation>Le fichier n’indique pas quel B-scan est supérieur. Supérieur et inférieur peuvent donc être inversés, et ces secteurs ETDRS restent vides.</translation>
    </message>
    <message>
        <source>The host must be a name of up to 57 characters, or an IPv4 address.</source>
        <translation>L’hôte doit être un nom de 57 caractères au plus, ou une adresse IPv4.</translation>
    </message>
    <message>
        <source>The least darkness of QDAF cannot be above that of DDAF.</source>
        <translation>La noirceur minimale de la QDAF ne peut dépasser celle de la DDAF.</translation>
    </message>
    <message>
        <source>The limit of disagreement cannot be negative.</source>
        <translation>La limite de désaccord ne peut être négative.</translation>
    </message>
    <message>
        <source>The patient is in the trial %1, and cannot be deleted until it is closed.</source>
        <translation>Le patient est dans l’essai %1 et ne peut être supprimé avant sa clôture.</translation>
    </message>
    <message>
        <source>The patient is not yet %1 years old.</source>
        <translation>Le patient n’a pas encore %1 ans.</translation>
    </message>
    <message>
        <source>The record has this entry already.</source>
        <translation>Le dossier contient déjà cette entrée.</translation>
    </message>
    <message>
        <source>The record of %1 has &quot;%2&quot; already. Correct that entry instead.</source>
        <translation>Le dossier de %1 contient déjà « %2 ». Corrigez plutôt cette entrée.</translation>
    </message>
    <message>
        <source>The role %1 can read the archive, so it cannot be masked. Have the archive&apos;s owner dismiss it, or name another.</source>
        <translation>Le rôle %1 peut lire l’archive et ne peut donc pas lire en insu. Faites-le révoquer par le propriétaire de l’archive, ou nommez-en un autre.</translation>
    </message>
    <message>
        <source>The server has no role %1.</source>
        <translation>Le serveur n’a pas de rôle %1.</translation>
    </message>
    <message>
        <source>The study of %1 is newer than every visit in the report.</source>
        <translation>L’examen du %1 est plus récent que toutes les visites du rapport.</translation>
    </message>
    <message>
        <source>The treatment ends before it begins.</source>
        <translation>Le traitement finit avant de commencer.</translation>
    </message>
    <message>
        <source>The trial %1 is closed.</source>
        <translation>L’essai %1 est clos.</translation>
    </message>
    <message>
        <source>The trial %1 is open.</source>
        <translation>L’essai %1 est ouvert.</translation>
    </message>
    <message>
        <source>The trial is closed.</source>
        <translation>L’essai est clos.</translation>
    </message>
    <message>
        <source>The trial is frozen to another model, whose SHA-256 is %1. Start Retinacast with %2 and that model&apos;s file.</source>
        <translation>L’essai est figé sur un autre modèle, dont le SHA-256 est %1. Lancez Retinacast avec %2 et le fichier de ce modèle.</translation>
    </message>
    <message>
        <source>The trial&apos;s least darkness is frozen. Undo its change.</source>
        <translation>La noirceur minimale de l’essai est figée. Annulez sa modification.</translation>
    </message>
    <message>
        <source>The visit has no picture as series %1.</source>
        <translation>La visite n’a pas d’image comme série %1.</translation>
    </message>
    <message>
        <source>The visit has no scan to register the FAF to.</source>
        <translation>La visite n’a pas de scan sur lequel recaler la FAF.</translation>
    </message>
    <message>
        <source>The visit has no series %1.</source>
        <translation>La visite n’a pas de série %1.</translation>
    </message>
    <message>
        <source>The visit is marked as ungradable.</source>
        <translation>La visite est marquée non évaluable.</translation>
    </message>
    <message>
        <source>The visit is no longer in the archive; it was moved or deleted.</source>
        <translation>La visite n’est plus dans l’archive&#xa0;; elle a été déplacée ou supprimée.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lesion, then approve it.</source>
        <translation>La visite n’est pas encore approuvée. Vérifiez la lésion, puis approuvez la visite.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lines, then approve it.</source>
        <translation>La visite n’est pas encore approuvée. Vérifiez les lignes, puis approuvez la visite.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the registration, then approve it.</source>
        <translation>La visite n’est pas encore approuvée. Vérifiez le recalage, puis approuvez la visite.</translation>
    </message>
    <message>
        <source>The visit&apos;s eye is unknown; give it before adding a series of %1.</source>
        <translation>L’œil de la visite est inconnu&#xa0;; indiquez-le avant d’ajouter une série de l’%1.</translation>
    </message>
    <message>
        <source>The visits are too close in time for a rate, which needs %1 days.</source>
        <translation>Les visites sont trop rapprochées pour une vitesse, qui exige %1 jours.</translation>
    </message>
    <message>
        <source>The visits could not be registered to each other.</source>
        <translation>Les visites n’ont pas pu être recalées entre elles.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources, and such a change can pass for growth.</source>
        <translation>Les visites ont été délimitées avec des modèles, réglages ou sources différents, et un tel changement peut passer pour une croissance.</translation>
    </message>
    <message>
        <source>There is no atrophy large enough for a prognosis.</source>
        <translation>Aucune atrophie n’est assez grande pour un pronostic.</translation>
    </message>
    <message>
        <source>There is no prognosis, since no atrophy could be measured.</source>
        <translation>Il n’y a pas de pronostic, car aucune atrophie n’a pu être mesurée.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the area fell by more than grading noise.</source>
        <translation>Il n’y a pas de pronostic, car la surface a diminué au-delà du bruit de mesure.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures may not all be of one eye.</source>
        <translation>Il n’y a pas de pronostic, car les images ne sont peut-être pas toutes du même œil.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures&apos; scales contradict each other.</source>
        <translation>Il n’y a pas de pronostic, car les échelles des images se contredisent.</translation>
    </message>
    <message>
        <source>There is no scan with a follow-up %1 months later to train on.</source>
        <translation>Il n’y a aucun scan avec un suivi %1 mois plus tard pour l’entraînement.</translation>
    </message>
    <message>
        <source>These figures include simulated eyes.</source>
        <translation>Ces chiffres incluent des yeux simulés.</translation>
    </message>
    <message>
        <source>These pairs give no ICC.</source>
        <translation>Ces paires ne donnent pas de CCI.</translation>
    </message>
    <message>
        <source>They are of patients with different birth dates.</source>
        <translation>Les dates de naissance de leurs patients diffèrent.</translation>
    </message>
    <message>
        <source>They have different patient identifiers.</source>
        <translation>Leurs identifiants de patient diffèrent.</translation>
    </message>
    <message>
        <source>They show different eyes: one is of %1 and the other of %2.</source>
        <translation>Ce ne sont pas les mêmes yeux&#xa0;: %1 et %2.</translation>
    </message>
    <message>
        <source>This build does not support the GPU&apos;s generation, so the networks run on the CPU.</source>
        <translation>Cette version ne prend pas en charge la génération du GPU ; les réseaux tournent donc sur le CPU.</translation>
    </message>
    <message>
        <source>This entry was erased with its patient.</source>
        <translation>Cette entrée a été effacée avec son patient.</translation>
    </message>
    <message>
        <source>This eye has no scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>Cet œil n’a aucun scan avec un suivi %1 mois plus tard, à %2 jours près.</translation>
    </message>
    <message>
        <source>This is no longer a task of yours.</source>
        <translation>Cette tâche n’est plus la vôtre.</translation>
    </message>
    <message>
        <source>This task has changed since you opened it: it was worked on at another desk or withdrawn, a reading of it has changed, or its trial was closed.</source>
        <translation>Cette tâche a changé depuis son ouverture&#xa0;: elle a été traitée à un autre poste ou retirée, une de ses lectures a changé, ou son essai a été clos.</translation>
    </message>
    <message>
        <source>Too few patients have a follow-up after %1 months to hold any out.</source>
        <translation>Trop peu de patients ont un suivi à %1 mois pour en réserver au test.</translation>
    </message>
    <message>
        <source>Took back that series %1 shows this eye.</source>
        <translation>Retrait de la confirmation que la série %1 montre cet œil.</translation>
    </message>
    <message>
        <source>Took back the mark of the visit as ungradable.</source>
        <translation>A retiré la marque non évaluable de la visite.</translation>
    </message>
    <message>
        <source>Took the landmarks from a file.</source>
        <translation>A pris les repères dans un fichier.</translation>
    </message>
    <message>
        <source>Took the lesion from a file.</source>
        <translation>A pris la lésion dans un fichier.</translation>
    </message>
    <message>
        <source>Took the lines from a file.</source>
        <translation>A pris les lignes dans un fichier.</translation>
    </message>
    <message>
        <source>Total DDAF, mm²</source>
        <translation>DDAF totale, mm²</translation>
    </message>
    <message>
        <source>Training diverged at step %1: the loss is no longer a finite number.</source>
        <translation>L’entraînement a divergé au pas %1&#xa0;: la perte n’est plus un nombre fini.</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Non évaluable</translation>
    </message>
    <message>
        <source>Visit %1 lacks a series that it should have.</source>
        <translation>Il manque à la visite %1 une série qu’elle devrait avoir.</translation>
    </message>
    <message>
        <source>Withdrawn: moved, rescaled, replaced or rejected</source>
        <translation>Retiré&#xa0;: déplacé, remis à l’échelle, remplacé ou rejeté</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lesion.</source>
        <translation>A retiré l’approbation de la lésion.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lines.</source>
        <translation>A retiré l’approbation des lignes.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the registration.</source>
        <translation>A retiré l’approbation du recalage.</translation>
    </message>
    <message>
        <source>Withdrew the order of the B-scans of series %1.</source>
        <translation>A retiré l’ordre des B-scans de la série %1.</translation>
    </message>
    <message>
        <source>Without a scale there is nothing to approve. Give it with Visit &gt; Give the Scale.</source>
        <translation>Sans échelle, il n’y a rien à approuver. Utilisez Visite &gt; Indiquer l’échelle.</translation>
    </message>
    <message>
        <source>Wrote a de-identified report.</source>
        <translation>A écrit un rapport pseudonymisé.</translation>
    </message>
    <message>
        <source>Wrote a report.</source>
        <translation>A écrit un rapport.</translation>
    </message>
    <message>
        <source>You have signed this case before, so give the reason for the change.</source>
        <translation>Vous avez déjà signé ce cas&#xa0;; indiquez le motif de la modification.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; %3</source>
        <translation>«&#xa0;%1&#xa0;» dans la colonne «&#xa0;%2&#xa0;» %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; is not UTF-8; save the table as CSV UTF-8.</source>
        <translation>«&#xa0;%1&#xa0;» dans la colonne «&#xa0;%2&#xa0;» n’est pas en UTF-8&#xa0;; enregistrez le tableau en CSV UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no acuity. Write it like 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>« %1 » n’est pas une acuité. Écrivez par exemple 1/10, 20/200, 1,0 logMAR, 0,1 décimal, 35 lettres, CLD, VBLM, PL ou NPL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no age in years.</source>
        <translation>« %1 » n’est pas un âge en années.</translation>
    </message>
    <message>
        <source>acuity %1</source>
        <translation>acuité %1</translation>
    </message>
    <message>
        <source>age at onset %1</source>
        <translation>âge de début %1</translation>
    </message>
    <message>
        <source>asks for the feature &quot;%1&quot;, which %2 does not have.</source>
        <translation>demande le descripteur «&#xa0;%1&#xa0;», que %2 n’a pas.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>cannot be opened as a model file.</source>
        <translation>ne peut pas être ouvert comme fichier de modèle.</translation>
    </message>
    <message>
        <source>cannot be reached (%1).</source>
        <translation>est injoignable (%1).</translation>
    </message>
    <message>
        <source>cannot be reached, since the connection was lost.</source>
        <translation>est injoignable, car la connexion a été perdue.</translation>
    </message>
    <message>
        <source>cannot be read (%1).</source>
        <translation>ne peut pas être lu (%1).</translation>
    </message>
    <message>
        <source>cannot be read to its end.</source>
        <translation>ne peut pas être lu jusqu’au bout.</translation>
    </message>
    <message>
        <source>cannot be read.</source>
        <translation>ne peut pas être lu.</translation>
    </message>
    <message>
        <source>cannot be removed (%1).</source>
        <translation>ne peut pas être supprimé (%1).</translation>
    </message>
    <message>
        <source>cannot be unpacked into %1.</source>
        <translation>ne peut pas être décompressé dans %1.</translation>
    </message>
    <message>
        <source>cannot be used (%1).</source>
        <translation>ne peut pas être utilisé (%1).</translation>
    </message>
    <message>
        <source>cannot be used: the scan has no localizer and is no raster with a scale.</source>
        <translation>ne peut pas être utilisé&#xa0;: le scan n’a pas d’image de repérage et n’est pas une trame avec échelle.</translation>
    </message>
    <message>
        <source>cannot be written (%1).</source>
        <translation>ne peut pas être écrit (%1).</translation>
    </message>
    <message>
        <source>cannot be written (%1); choose another cache folder.</source>
        <translation>ne peut pas être écrit (%1)&#xa0;; choisissez un autre dossier de cache.</translation>
    </message>
    <message>
        <source>cannot be written, because a .vol file needs the scan&apos;s spacing.</source>
        <translation>ne peut pas être écrit, car un fichier .vol exige l’espacement du scan.</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full.</source>
        <translation>ne peut pas être écrit, car le disque est plein.</translation>
    </message>
    <message>
        <source>cannot be written, because the picture is empty.</source>
        <translation>ne peut pas être écrit, car l’image est vide.</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full.</source>
        <translation>ne peut pas être écrit&#xa0;; le disque est peut-être plein.</translation>
    </message>
    <message>
        <source>cannot have a spacing of %1, %2 and %3 µm; give it in micrometres, in the order axial, lateral, between B-scans.</source>
        <translation>ne peut pas avoir un espacement de %1&#xa0;; %2 et %3 µm&#xa0;; donnez-le en micromètres, dans l’ordre axial, latéral, entre B-scans.</translation>
    </message>
    <message>
        <source>cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>ne peut pas avoir des pixels de %1 µm&#xa0;; donnez leur taille en micromètres.</translation>
    </message>
    <message>
        <source>cannot hold every name; make the database with ENCODING UTF8.</source>
        <translation>ne peut pas contenir tous les noms&#xa0;; créez la base avec ENCODING UTF8.</translation>
    </message>
    <message>
        <source>cannot take these lines: %1 lies below %2 in B-scan %3, A-scan %4.</source>
        <translation>ne peut pas prendre ces lignes&#xa0;: %1 passe sous %2 au B-scan %3, A-scan %4.</translation>
    </message>
    <message>
        <source>changed while it was being imported.</source>
        <translation>a changé pendant son import.</translation>
    </message>
    <message>
        <source>claims %1 B-scans of %2 × %3 pixels; the limit is %4 of %5 × %5, and 4 GiB in all.</source>
        <translation>annonce %1 B-scans de %2 × %3 pixels&#xa0;; la limite est de %4 de %5 × %5, et de 4 Gio en tout.</translation>
    </message>
    <message>
        <source>claims %1 frames but holds %2.</source>
        <translation>annonce %1 images mais en contient %2.</translation>
    </message>
    <message>
        <source>claims a picture of %1 × %2 pixels; the limit is %3 × %3.</source>
        <translation>annonce une image de %1 × %2 pixels&#xa0;; la limite est de %3 × %3.</translation>
    </message>
    <message>
        <source>claims an array that is empty or larger than the limit of 4 GiB.</source>
        <translation>annonce un tableau vide ou dépassant la limite de 4 Gio.</translation>
    </message>
    <message>
        <source>could not be read back.</source>
        <translation>n’a pas pu être relu.</translation>
    </message>
    <message>
        <source>does not exist.</source>
        <translation>n’existe pas.</translation>
    </message>
    <message>
        <source>does not hold an ensemble of width %1, as its card says.</source>
        <translation>ne contient pas l’ensemble de largeur %1 qu’annonce sa fiche.</translation>
    </message>
    <message>
        <source>does not hold training examples.</source>
        <translation>ne contient pas d’exemples d’entraînement.</translation>
    </message>
    <message>
        <source>does not look like an OCT scan, but is taken as one, as you say.</source>
        <translation>ne ressemble pas à un scan OCT, mais est lu comme tel, selon votre indication.</translation>
    </message>
    <message>
        <source>does not say its scale, and layers cannot be found without one; give the spacing in micrometres.</source>
        <translation>n’indique pas son échelle, sans laquelle les couches ne peuvent pas être détectées&#xa0;; donnez l’espacement en micromètres.</translation>
    </message>
    <message>
        <source>exists already, and may hold answers; name another file.</source>
        <translation>existe déjà et peut contenir des réponses ; indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>has %1 B-scans of %2 A-scans, but the lines are for %3 of %4.</source>
        <translation>a %1 B-scans de %2 A-scans, mais les lignes sont pour %3 de %4.</translation>
    </message>
    <message>
        <source>has %1 axes; a scan has three and a picture two.</source>
        <translation>a %1 axes&#xa0;; un scan en a trois et une image deux.</translation>
    </message>
    <message>
        <source>has %1 landmarks; at most %2 can be used.</source>
        <translation>a %1 repères&#xa0;; %2 au plus sont utilisables.</translation>
    </message>
    <message>
        <source>has %1 lines that do not fit their B-scans; they were skipped.</source>
        <translation>a %1 lignes qui ne correspondent pas à leurs B-scans&#xa0;; elles ont été ignorées.</translation>
    </message>
    <message>
        <source>has %1 rows of lines for %2 B-scans.</source>
        <translation>a %1 rangées de lignes pour %2 B-scans.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, but its XML file says %3 × %4.</source>
        <translation>a %1 × %2 pixels, mais son fichier XML indique %3 × %4.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, unlike the others of its name, and is no part of their scan.</source>
        <translation>a %1 × %2 pixels, contrairement aux autres de ce nom, et ne fait pas partie de leur scan.</translation>
    </message>
    <message>
        <source>has B-scans %1 mm deep and %2 mm wide, past the limit of 12 by 30 mm for layers.</source>
        <translation>a des B-scans de %1 mm de profondeur et %2 mm de large, au-delà de la limite de 12 sur 30 mm pour les couches.</translation>
    </message>
    <message>
        <source>has B-scans of %1 bits, where 16 are expected.</source>
        <translation>a des B-scans de %1 bits, alors que 16 sont attendus.</translation>
    </message>
    <message>
        <source>has B-scans of %1 different spacings, which are listed as separate scans.</source>
        <translation>a des B-scans de %1 espacements différents, listés comme des scans distincts.</translation>
    </message>
    <message>
        <source>has B-scans that do not match their checksums; it was edited or is damaged.</source>
        <translation>a des B-scans qui ne correspondent pas à leurs sommes de contrôle&#xa0;; il a été modifié ou est endommagé.</translation>
    </message>
    <message>
        <source>has a B-scan of %1 × %2 pixels among those of %3 × %4.</source>
        <translation>a un B-scan de %1 × %2 pixels parmi d’autres de %3 × %4.</translation>
    </message>
    <message>
        <source>has a JPEG 2000 picture that is damaged or not of the stated size.</source>
        <translation>a une image JPEG 2000 endommagée ou d’une autre taille que celle annoncée.</translation>
    </message>
    <message>
        <source>has a card of format %1, which needs a newer Retinacast.</source>
        <translation>a une fiche au format %1, qui exige un Retinacast plus récent.</translation>
    </message>
    <message>
        <source>has a card that is not a JSON object.</source>
        <translation>a une fiche qui n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>has a card whose &quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>a une fiche dont «&#xa0;%1&#xa0;» n’est pas un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>has a card without a usable &quot;%1&quot;.</source>
        <translation>a une fiche sans «&#xa0;%1&#xa0;» utilisable.</translation>
    </message>
    <message>
        <source>has a colour palette that cannot be read; export it as grey or RGB.</source>
        <translation>a une palette de couleurs illisible&#xa0;; exportez-le en niveaux de gris ou en RVB.</translation>
    </message>
    <message>
        <source>has a damaged NIfTI header.</source>
        <translation>a un en-tête NIfTI endommagé.</translation>
    </message>
    <message>
        <source>has a damaged NRRD header.</source>
        <translation>a un en-tête NRRD endommagé.</translation>
    </message>
    <message>
        <source>has a fundus picture as series %1, not a scan.</source>
        <translation>a pour série %1 une image du fond d’œil, pas un scan.</translation>
    </message>
    <message>
        <source>has a height map of another width than its B-scans, which was skipped.</source>
        <translation>a une carte de hauteurs d’une autre largeur que ses B-scans, qui a été ignorée.</translation>
    </message>
    <message>
        <source>has a line %1 that does not fit its B-scans, which was skipped.</source>
        <translation>a une ligne %1 qui ne correspond pas à ses B-scans et a été ignorée.</translation>
    </message>
    <message>
        <source>has a model format that this version does not know; update Retinacast.</source>
        <translation>a un format de modèle que cette version ne connaît pas&#xa0;; mettez Retinacast à jour.</translation>
    </message>
    <message>
        <source>has a nominal spacing far from the given one, which may be meant for other scans; convert it with its own spacing first.</source>
        <translation>a un espacement nominal très éloigné de celui donné, qui vaut peut-être pour d’autres scans&#xa0;; convertissez-le d’abord avec son propre espacement.</translation>
    </message>
    <message>
        <source>has a scan as series %1, not a fundus picture.</source>
        <translation>a pour série %1 un scan, pas une image du fond d’œil.</translation>
    </message>
    <message>
        <source>has a scan without one usable picture beside it.</source>
        <translation>a un scan sans aucune image utilisable à côté.</translation>
    </message>
    <message>
        <source>has a series without a patient record.</source>
        <translation>a une série sans fiche de patient.</translation>
    </message>
    <message>
        <source>has an EZ line below its RPE line; both were skipped.</source>
        <translation>a une ligne EZ sous celle de l’EPR&#xa0;; les deux ont été ignorées.</translation>
    </message>
    <message>
        <source>has an image in colour or of an unknown kind, which was skipped.</source>
        <translation>a une image en couleur ou de type inconnu, qui a été ignorée.</translation>
    </message>
    <message>
        <source>has an image of %1 × %2 pixels in a record of %3 bytes, which was skipped.</source>
        <translation>a une image de %1 × %2 pixels dans un enregistrement de %3 octets, qui a été ignorée.</translation>
    </message>
    <message>
        <source>has another size on page %1, which was skipped.</source>
        <translation>a une autre taille à la page %1, qui a été ignorée.</translation>
    </message>
    <message>
        <source>has been kept busy by another program for a minute; try again.</source>
        <translation>est occupé par un autre programme depuis une minute&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>has changed since it was listed.</source>
        <translation>a changé depuis qu’il a été listé.</translation>
    </message>
    <message>
        <source>has damaged alignment records; those B-scans are shown as stored.</source>
        <translation>a des données d’alignement endommagées&#xa0;; ces B-scans sont affichés tels qu’enregistrés.</translation>
    </message>
    <message>
        <source>has damaged lines in stored B-scan %1; they were skipped.</source>
        <translation>a des lignes endommagées dans le B-scan enregistré %1&#xa0;; elles ont été ignorées.</translation>
    </message>
    <message>
        <source>has frames that do not lie like its other B-scans; %1 of them were left out.</source>
        <translation>a des images qui ne sont pas disposées comme ses autres B-scans&#xa0;; %1 d’entre elles ont été écartées.</translation>
    </message>
    <message>
        <source>has its finest spacing on the slowest axis; save it as [B-scan, row, A-scan].</source>
        <translation>a son espacement le plus fin sur l’axe le plus lent&#xa0;; enregistrez-le en [B-scan, ligne, A-scan].</translation>
    </message>
    <message>
        <source>has lines in %1, which were skipped, because that file %2</source>
        <translation>a des lignes dans %1, qui ont été ignorées, car ce fichier %2</translation>
    </message>
    <message>
        <source>has lines that are damaged or cut short.</source>
        <translation>a des lignes endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>has lost its directory; it was searched for what is left.</source>
        <translation>a perdu son répertoire&#xa0;; on y a cherché ce qui reste.</translation>
    </message>
    <message>
        <source>has mid-grey beside black and white, which may or may not be atrophy; make it black or white.</source>
        <translation>contient, outre le noir et le blanc, un gris moyen qui peut être de l’atrophie ou non&#xa0;; rendez-le noir ou blanc.</translation>
    </message>
    <message>
        <source>has more than one column &quot;%1&quot;.</source>
        <translation>a plus d’une colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>has no FAF with an approved lesion.</source>
        <translation>ne contient aucune FAF dont la lésion est approuvée.</translation>
    </message>
    <message>
        <source>has no black, so its background cannot be told from its atrophy.</source>
        <translation>ne contient pas de noir&#xa0;; le fond ne peut donc pas être distingué de l’atrophie.</translation>
    </message>
    <message>
        <source>has no card: its metadata lacks the key &quot;card&quot;.</source>
        <translation>n’a pas de fiche&#xa0;: la clé «&#xa0;card&#xa0;» manque dans ses métadonnées.</translation>
    </message>
    <message>
        <source>has no header row with the column &quot;%1&quot;.</source>
        <translation>n’a pas de ligne d’en-tête avec la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>has no landmarks below its header.</source>
        <translation>n’a pas de repères sous son en-tête.</translation>
    </message>
    <message>
        <source>has no room for what the server sends, or cannot be written.</source>
        <translation>n’a pas de place pour ce qu’envoie le serveur, ou n’est pas accessible en écriture.</translation>
    </message>
    <message>
        <source>has no scale, so its spacing must be given.</source>
        <translation>n’a pas d’échelle&#xa0;; il faut donc donner son espacement.</translation>
    </message>
    <message>
        <source>has no series %1; its series are numbered from 0 to %2.</source>
        <translation>n’a pas de série %1&#xa0;; ses séries sont numérotées de 0 à %2.</translation>
    </message>
    <message>
        <source>has no usable approved scan with an approved FAF %1 months later, give or take %2 days.</source>
        <translation>n’a aucun scan approuvé utilisable avec une FAF approuvée %1 mois plus tard, à %2 jours près.</translation>
    </message>
    <message>
        <source>has no usable scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>n’a aucun scan utilisable avec un suivi %1 mois plus tard, à %2 jours près.</translation>
    </message>
    <message>
        <source>has nothing in the columns acuity, logMAR, letters, variant, onset, treatment or note.</source>
        <translation>n’a rien dans les colonnes acuity, logMAR, letters, variant, onset, treatment ou note.</translation>
    </message>
    <message>
        <source>has pixels %1 µm deep and %2 µm wide, but layers need 0.5 to 16 µm by 1 to 100 µm.</source>
        <translation>a des pixels de %1 µm de profondeur et %2 µm de large, mais les couches exigent 0,5 à 16 µm sur 1 à 100 µm.</translation>
    </message>
    <message>
        <source>has pixels of a kind that cannot be read (%1, %2 bits); export it as unsigned grey or RGB.</source>
        <translation>a des pixels d’un type illisible (%1, %2 bits)&#xa0;; exportez-le en gris non signé ou en RVB.</translation>
    </message>
    <message>
        <source>has pixels that are damaged or cut short.</source>
        <translation>a des pixels endommagés ou tronqués.</translation>
    </message>
    <message>
        <source>has pixels that are not of the stated size.</source>
        <translation>a des pixels qui ne sont pas de la taille indiquée.</translation>
    </message>
    <message>
        <source>has scrambled frames, as Zeiss writes for its own software; export it as standard DICOM or as an .img file.</source>
        <translation>a des images brouillées, comme Zeiss en écrit pour son propre logiciel&#xa0;; exportez-le en DICOM standard ou en fichier .img.</translation>
    </message>
    <message>
        <source>has the shape %1, but this scan&apos;s layers have the shape %2.</source>
        <translation>a la forme %1, mais les couches de ce scan ont la forme %2.</translation>
    </message>
    <message>
        <source>has the very pixels of series %1, which is filed under another patient, eye or date.</source>
        <translation>a exactement les pixels de la série %1, classée sous un autre patient, œil ou date.</translation>
    </message>
    <message>
        <source>has unevenly numbered pictures; they are taken as evenly spaced B-scans.</source>
        <translation>a des images numérotées irrégulièrement&#xa0;; elles sont prises comme des B-scans équidistants.</translation>
    </message>
    <message>
        <source>has unevenly spaced B-scans; they were placed on an even grid of %1, each with the nearest one.</source>
        <translation>a des B-scans irrégulièrement espacés&#xa0;; ils ont été placés sur une grille régulière de %1, chacun avec le plus proche.</translation>
    </message>
    <message>
        <source>holds %1 as %2; save it as float32 or float16.</source>
        <translation>contient %1 en %2&#xa0;; enregistrez-le en float32 ou float16.</translation>
    </message>
    <message>
        <source>holds %1 series that fit (%2); choose one with --series.</source>
        <translation>contient %1 séries qui conviennent (%2)&#xa0;; choisissez-en une avec --series.</translation>
    </message>
    <message>
        <source>holds %1, which the network of its card does not have.</source>
        <translation>contient %1, que le réseau de sa fiche n’a pas.</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which cannot be unpacked (%2).</source>
        <translation>contient «&#xa0;%1&#xa0;», qui ne peut pas être décompressé (%2).</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which would lie outside it or too deep, and was skipped.</source>
        <translation>contient «&#xa0;%1&#xa0;», qui se trouverait en dehors ou trop profond, et a été ignoré.</translation>
    </message>
    <message>
        <source>holds an archive already; name an empty database.</source>
        <translation>contient déjà une archive&#xa0;; indiquez une base vide.</translation>
    </message>
    <message>
        <source>holds lines or a map, not a scan or a fundus picture.</source>
        <translation>contient des lignes ou une carte, pas un scan ni une image du fond d’œil.</translation>
    </message>
    <message>
        <source>holds more than %1 files; choose a folder inside it.</source>
        <translation>contient plus de %1 fichiers&#xa0;; choisissez un sous-dossier.</translation>
    </message>
    <message>
        <source>holds more than %1 files; unpack it yourself.</source>
        <translation>contient plus de %1 fichiers&#xa0;; décompressez-le vous-même.</translation>
    </message>
    <message>
        <source>holds no B-scans, or is cut short before their end.</source>
        <translation>ne contient pas de B-scans, ou est tronqué avant leur fin.</translation>
    </message>
    <message>
        <source>holds no OCT scan.</source>
        <translation>ne contient pas de scan OCT.</translation>
    </message>
    <message>
        <source>holds no archive yet; its owner&apos;s first import makes one.</source>
        <translation>ne contient pas encore d’archive&#xa0;; le premier import de son propriétaire en crée une.</translation>
    </message>
    <message>
        <source>holds no forecast model; the installation is incomplete.</source>
        <translation>ne contient aucun modèle de prévision&#xa0;; l’installation est incomplète.</translation>
    </message>
    <message>
        <source>holds no fundus picture.</source>
        <translation>ne contient pas d’image du fond d’œil.</translation>
    </message>
    <message>
        <source>holds no images; a Heidelberg store keeps those in its .sdb files.</source>
        <translation>ne contient pas d’images&#xa0;; une base Heidelberg les garde dans ses fichiers .sdb.</translation>
    </message>
    <message>
        <source>holds no pixels, or is cut short before them.</source>
        <translation>ne contient pas de pixels, ou est tronqué avant eux.</translation>
    </message>
    <message>
        <source>holds no scan and no fundus picture.</source>
        <translation>ne contient ni scan ni image du fond d’œil.</translation>
    </message>
    <message>
        <source>holds no training recipe.</source>
        <translation>ne contient pas de recette d’entraînement.</translation>
    </message>
    <message>
        <source>holds numbers that are not finite in %1.</source>
        <translation>contient des nombres non finis dans %1.</translation>
    </message>
    <message>
        <source>holds only the lines of a scan; open that scan, or a folder with both.</source>
        <translation>ne contient que les lignes d’un scan&#xa0;; ouvrez ce scan, ou un dossier contenant les deux.</translation>
    </message>
    <message>
        <source>holds patients&apos; folders from an earlier export; name another folder.</source>
        <translation>contient des dossiers de patients d’un export antérieur ; indiquez un autre dossier.</translation>
    </message>
    <message>
        <source>holds pictures that were taken for a disc&apos;s previews; open this folder itself to read them.</source>
        <translation>contient des images prises pour les aperçus d’un disque&#xa0;; ouvrez ce dossier lui-même pour les lire.</translation>
    </message>
    <message>
        <source>holds values of NIfTI type %1, which are not grey levels.</source>
        <translation>contient des valeurs de type NIfTI %1, qui ne sont pas des niveaux de gris.</translation>
    </message>
    <message>
        <source>identifies a patient; name another folder for de-identified files.</source>
        <translation>identifie un patient&#xa0;; indiquez un autre dossier pour les fichiers pseudonymisés.</translation>
    </message>
    <message>
        <source>is a Cirrus scan of the kind &quot;%1&quot;, whose size is not known.</source>
        <translation>est un scan Cirrus de type «&#xa0;%1&#xa0;», dont la taille est inconnue.</translation>
    </message>
    <message>
        <source>is a DICOM Raw Data object, which only its maker&apos;s software can read; export the scan as standard DICOM (Ophthalmic Tomography), .e2e, .vol or .img.</source>
        <translation>est un objet DICOM Raw Data, que seul le logiciel de son fabricant peut lire&#xa0;; exportez le scan en DICOM standard (Ophthalmic Tomography), .e2e, .vol ou .img.</translation>
    </message>
    <message>
        <source>is a DICOM file that is damaged or cut short (%1).</source>
        <translation>est un fichier DICOM endommagé ou tronqué (%1).</translation>
    </message>
    <message>
        <source>is a DICOM object of the class &quot;%1&quot;, not an OCT scan or a fundus picture.</source>
        <translation>est un objet DICOM de classe «&#xa0;%1&#xa0;», pas un scan OCT ni une image du fond d’œil.</translation>
    </message>
    <message>
        <source>is a PDF document. Export the scan itself as DICOM, .vol or .e2e, or the picture as PNG or TIFF.</source>
        <translation>est un document PDF. Exportez le scan lui-même en DICOM, .vol ou .e2e, ou l’image en PNG ou TIFF.</translation>
    </message>
    <message>
        <source>is a ZIP file inside another; unpack the outer one yourself.</source>
        <translation>est un fichier ZIP contenu dans un autre&#xa0;; décompressez vous-même celui qui le contient.</translation>
    </message>
    <message>
        <source>is a ZIP file that is damaged or cut short.</source>
        <translation>est un fichier ZIP endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>is a ZIP file with a password; unpack it yourself.</source>
        <translation>est un fichier ZIP protégé par un mot de passe&#xa0;; décompressez-le vous-même.</translation>
    </message>
    <message>
        <source>is a captured screen or a page of a report, not a scan; export the scan itself.</source>
        <translation>est une capture d’écran ou une page de rapport, et non un scan&#xa0;; exportez le scan lui-même.</translation>
    </message>
    <message>
        <source>is a damaged checkpoint; delete it to train from the start.</source>
        <translation>est un point de reprise endommagé&#xa0;; supprimez-le pour entraîner depuis le début.</translation>
    </message>
    <message>
        <source>is a fundus picture, not a scan.</source>
        <translation>est une image du fond d’œil, pas un scan.</translation>
    </message>
    <message>
        <source>is a mask, not a scan or a fundus picture.</source>
        <translation>est un masque, pas un scan ni une image du fond d’œil.</translation>
    </message>
    <message>
        <source>is a model for %1 of width %2, and fine-tuning cannot change either.</source>
        <translation>est un modèle pour %1 de largeur %2, et l’affinage ne peut changer ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>is a model of the kind &quot;%1&quot;, not a forecast ensemble.</source>
        <translation>est un modèle de type «&#xa0;%1&#xa0;», pas un ensemble de prévision.</translation>
    </message>
    <message>
        <source>is a picture in the format %1. Export it as PNG or TIFF.</source>
        <translation>est une image au format %1. Exportez-la en PNG ou TIFF.</translation>
    </message>
    <message>
        <source>is a picture that is damaged or cut short.</source>
        <translation>est une image endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>is a scan of %1, not of %2.</source>
        <translation>est un scan de l’œil %1, et non %2.</translation>
    </message>
    <message>
        <source>is a scan, not a fundus picture.</source>
        <translation>est un scan, pas une image du fond d’œil.</translation>
    </message>
    <message>
        <source>is a second model for %1 months; give one.</source>
        <translation>est un second modèle pour %1 mois&#xa0;; n’en donnez qu’un.</translation>
    </message>
    <message>
        <source>is a vertical raster; it was cut anew into horizontal B-scans, which are coarser than the recorded ones.</source>
        <translation>est une trame verticale&#xa0;; elle a été redécoupée en B-scans horizontaux, plus grossiers que ceux acquis.</translation>
    </message>
    <message>
        <source>is a video, such as AVI or MP4, and has no scale. Export the scan as DICOM, .vol or .e2e, or as one picture for each B-scan.</source>
        <translation>est une vidéo, par exemple AVI ou MP4, et n’a pas d’échelle. Exportez le scan en DICOM, .vol ou .e2e, ou avec une image par B-scan.</translation>
    </message>
    <message>
        <source>is a wide-field picture, for which no one pixel size holds, so it gets no scale.</source>
        <translation>est une image grand champ, sans taille de pixel unique ; elle ne reçoit donc pas d’échelle.</translation>
    </message>
    <message>
        <source>is a workbook; save it as CSV.</source>
        <translation>est un classeur&#xa0;; enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>is an archive of version %1, and this Retinacast reads up to version %2; use a newer Retinacast.</source>
        <translation>est une archive de version %1, et ce Retinacast lit jusqu’à la version %2&#xa0;; utilisez un Retinacast plus récent.</translation>
    </message>
    <message>
        <source>is compressed as &quot;%1&quot;, which cannot be read; export it uncompressed.</source>
        <translation>est compressé en «&#xa0;%1&#xa0;», qui ne peut pas être lu&#xa0;; exportez-le sans compression.</translation>
    </message>
    <message>
        <source>is cut short or damaged at %1.</source>
        <translation>est tronqué ou endommagé à %1.</translation>
    </message>
    <message>
        <source>is cut short or misnamed: %1 bytes are no Cirrus scan of %2 × %3 A-scans.</source>
        <translation>est tronqué ou mal nommé&#xa0;: %1 octets ne font pas un scan Cirrus de %2 × %3 A-scans.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes and needs at least %2.</source>
        <translation>est tronqué&#xa0;: il a %1 octets et en demande au moins %2.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes for %2 values.</source>
        <translation>est tronqué&#xa0;: il a %1 octets pour %2 valeurs.</translation>
    </message>
    <message>
        <source>is damaged in the archive, where its B-scans are in the other order. Import it again, and name the other B-scan as the first.</source>
        <translation>est endommagé dans l’archive, où ses B-scans sont dans l’ordre inverse. Importez-le de nouveau en désignant l’autre B-scan comme premier.</translation>
    </message>
    <message>
        <source>is damaged or cut short at byte %1; the rest was skipped.</source>
        <translation>est endommagé ou tronqué à l’octet %1&#xa0;; le reste a été ignoré.</translation>
    </message>
    <message>
        <source>is damaged or cut short, and no image is left in it.</source>
        <translation>est endommagé ou tronqué, et il n’y reste aucune image.</translation>
    </message>
    <message>
        <source>is damaged or cut short.</source>
        <translation>est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>is damaged or cut short: its XML breaks off in line %1.</source>
        <translation>est endommagé ou tronqué&#xa0;: son XML s’interrompt à la ligne %1.</translation>
    </message>
    <message>
        <source>is damaged or cut short; %1 of its records were skipped (type %2).</source>
        <translation>est endommagé ou tronqué&#xa0;; %1 de ses enregistrements ont été ignorés (type %2).</translation>
    </message>
    <message>
        <source>is damaged: it claims %1 B-scans of %2 × %3 pixels.</source>
        <translation>est endommagé&#xa0;: il annonce %1 B-scans de %2 × %3 pixels.</translation>
    </message>
    <message>
        <source>is damaged: its B-scans are not where its header says.</source>
        <translation>est endommagé&#xa0;: ses B-scans ne sont pas là où l’indique son en-tête.</translation>
    </message>
    <message>
        <source>is damaged: its numbers do not match its checksum.</source>
        <translation>est endommagé : ses nombres ne correspondent pas à sa somme de contrôle.</translation>
    </message>
    <message>
        <source>is damaged: one of its pictures is too short.</source>
        <translation>est endommagé&#xa0;: l’une de ses images est trop courte.</translation>
    </message>
    <message>
        <source>is damaged: one of its records is too short.</source>
        <translation>est endommagé&#xa0;: l’un de ses enregistrements est trop court.</translation>
    </message>
    <message>
        <source>is damaged; restore the archive from a backup.</source>
        <translation>est endommagé&#xa0;; restaurez l’archive depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>est vide.</translation>
    </message>
    <message>
        <source>is from %1, not %2.</source>
        <translation>date du %1, et non du %2.</translation>
    </message>
    <message>
        <source>is in the archive already, where the order of its B-scans is now confirmed.</source>
        <translation>est déjà dans l’archive, où l’ordre de ses B-scans est désormais confirmé.</translation>
    </message>
    <message>
        <source>is in the way of a result with the same name.</source>
        <translation>fait obstacle à un résultat du même nom.</translation>
    </message>
    <message>
        <source>is kept busy by another program; try again.</source>
        <translation>est occupé par un autre programme&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>is larger than the 2 GiB that a model file may have.</source>
        <translation>dépasse les 2 Gio permis pour un fichier de modèle.</translation>
    </message>
    <message>
        <source>is larger than the limit of 16 MiB for a table.</source>
        <translation>dépasse la limite de 16 Mio pour un tableau.</translation>
    </message>
    <message>
        <source>is larger than the limit of 256 MiB for XML.</source>
        <translation>dépasse la limite de 256 Mio pour le XML.</translation>
    </message>
    <message>
        <source>is larger than the limit of 4 GiB.</source>
        <translation>dépasse la limite de 4 Gio.</translation>
    </message>
    <message>
        <source>is neither OD nor OS.</source>
        <translation>n’est ni OD ni OS.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, and a new one needs an empty folder.</source>
        <translation>n’est pas une archive Retinacast, et une nouvelle archive exige un dossier vide.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, or not yours to read.</source>
        <translation>n’est pas une archive Retinacast, ou vous n’avez pas le droit de la lire.</translation>
    </message>
    <message>
        <source>is no backup of a Retinacast archive.</source>
        <translation>n’est pas une sauvegarde d’une archive Retinacast.</translation>
    </message>
    <message>
        <source>is no even, horizontal raster by the lines drawn on its pictures, so it has no areas.</source>
        <translation>n’est pas une trame horizontale régulière d’après les lignes tracées sur ses images, et n’a donc pas de surfaces.</translation>
    </message>
    <message>
        <source>is no mask: much of it is neither black nor white.</source>
        <translation>n’est pas un masque&#xa0;: une grande partie n’est ni noire ni blanche.</translation>
    </message>
    <message>
        <source>is not a FAF model.</source>
        <translation>n’est pas un modèle de FAF.</translation>
    </message>
    <message>
        <source>is not a PEM file with the certificate or the unencrypted key that TLS needs.</source>
        <translation>n’est pas un fichier PEM contenant le certificat ou la clé non chiffrée dont TLS a besoin.</translation>
    </message>
    <message>
        <source>is not a PNG, TIFF, JPEG or BMP picture.</source>
        <translation>n’est pas une image PNG, TIFF, JPEG ou BMP.</translation>
    </message>
    <message>
        <source>is not a date with a four-digit year; write it as YYYY-MM-DD.</source>
        <translation>n’est pas une date avec une année à quatre chiffres&#xa0;; écrivez-la AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>is not a folder.</source>
        <translation>n’est pas un dossier.</translation>
    </message>
    <message>
        <source>is not a layer model.</source>
        <translation>n’est pas un modèle de couches.</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>n’est pas un nombre.</translation>
    </message>
    <message>
        <source>is not a safetensors model file.</source>
        <translation>n’est pas un fichier de modèle safetensors.</translation>
    </message>
    <message>
        <source>is not a scan or a picture in a format that Retinacast reads.</source>
        <translation>n’est ni un scan ni une image dans un format que lit Retinacast.</translation>
    </message>
    <message>
        <source>is not a whole number.</source>
        <translation>n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>is not an NRRD file.</source>
        <translation>n’est pas un fichier NRRD.</translation>
    </message>
    <message>
        <source>is not an array of numbers with 2 to 4 axes.</source>
        <translation>n’est pas un tableau de nombres à 2, 3 ou 4 axes.</translation>
    </message>
    <message>
        <source>is not empty; name a new or empty folder.</source>
        <translation>n’est pas vide&#xa0;; indiquez un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>is of the eye %1, not %2.</source>
        <translation>est de l’œil %1, et non %2.</translation>
    </message>
    <message>
        <source>is packed, but not as a ZIP file; unpack it yourself.</source>
        <translation>est compressé, mais pas au format ZIP&#xa0;; décompressez-le vous-même.</translation>
    </message>
    <message>
        <source>is read-only, so nothing can be changed in it.</source>
        <translation>est en lecture seule ; rien ne peut y être modifié.</translation>
    </message>
    <message>
        <source>is series %1 already, with another patient, eye, date or scale; change that with `move` or `scale`.</source>
        <translation>est déjà la série %1, avec un autre patient, œil, date ou échelle ; changez cela avec `move` ou `scale`.</translation>
    </message>
    <message>
        <source>is the database of another program.</source>
        <translation>est la base de données d’un autre programme.</translation>
    </message>
    <message>
        <source>keeps its values in another file; save it as one .nrrd file.</source>
        <translation>garde ses valeurs dans un autre fichier&#xa0;; enregistrez-le en un seul fichier .nrrd.</translation>
    </message>
    <message>
        <source>lacks %1 in the size that its card calls for.</source>
        <translation>n’a pas %1 à la taille que demande sa fiche.</translation>
    </message>
    <message>
        <source>lacks %1 of its %2 B-scans.</source>
        <translation>est incomplet&#xa0;: il lui manque %1 de ses %2 B-scans.</translation>
    </message>
    <message>
        <source>lies inside the archive; name a folder outside it.</source>
        <translation>se trouve dans l’archive&#xa0;; indiquez un dossier en dehors.</translation>
    </message>
    <message>
        <source>line %1 has %2 values, but the header names %3 columns.</source>
        <translation>la ligne %1 a %2 valeurs, mais l’en-tête nomme %3 colonnes.</translation>
    </message>
    <message>
        <source>line %1 opens a quotation that is never closed.</source>
        <translation>la ligne %1 ouvre des guillemets jamais refermés.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>lists no files.</source>
        <translation>n’indique aucun fichier.</translation>
    </message>
    <message>
        <source>lists no visit.</source>
        <translation>ne liste aucune visite.</translation>
    </message>
    <message>
        <source>lists the feature &quot;%1&quot; twice.</source>
        <translation>cite deux fois le descripteur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>may be a fraction or thousands; write it without a thousands separator.</source>
        <translation>peut noter des décimales ou des milliers&#xa0;; écrivez-le sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>may have the day or the month first; write it as YYYY-MM-DD.</source>
        <translation>peut commencer par le jour ou le mois&#xa0;; écrivez-le AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>names both eyes for one series, so its eye is unknown.</source>
        <translation>cite les deux yeux pour une même série&#xa0;; son œil est donc inconnu.</translation>
    </message>
    <message>
        <source>names the picture &quot;%1&quot;, which is not in its folder.</source>
        <translation>cite l’image «&#xa0;%1&#xa0;», qui n’est pas dans son dossier.</translation>
    </message>
    <message>
        <source>needs the right password for %1.</source>
        <translation>demande le bon mot de passe pour %1.</translation>
    </message>
    <message>
        <source>no longer holds the archive.</source>
        <translation>ne contient plus l’archive.</translation>
    </message>
    <message>
        <source>says itself which B-scan is superior, and that order is used.</source>
        <translation>indique lui-même quel B-scan est supérieur, et cet ordre est utilisé.</translation>
    </message>
    <message>
        <source>seems to be in a maker&apos;s own format (%1). Export the scan as DICOM, or as one picture for each B-scan.</source>
        <translation>semble être dans le format propre à un fabricant (%1). Exportez le scan en DICOM, ou avec une image par B-scan.</translation>
    </message>
    <message>
        <source>shows B-scans in false colours, which cannot be measured. Export them in grey.</source>
        <translation>montre des B-scans en fausses couleurs, qui ne peuvent pas être mesurés. Exportez-les en niveaux de gris.</translation>
    </message>
    <message>
        <source>shows a report or other text. Export the scan or the picture itself.</source>
        <translation>montre un rapport ou un autre texte. Exportez le scan ou l’image elle-même.</translation>
    </message>
    <message>
        <source>shows no B-scan, unlike the others of its name, and is no part of their scan.</source>
        <translation>ne montre pas de B-scan, contrairement aux autres de ce nom, et ne fait pas partie de leur scan.</translation>
    </message>
    <message>
        <source>shows no B-scan.</source>
        <translation>ne montre pas de B-scan.</translation>
    </message>
    <message>
        <source>states %1 µm between B-scans, but their positions are %2 µm apart; the positions are used.</source>
        <translation>indique %1 µm entre B-scans, mais leurs positions sont espacées de %2 µm&#xa0;; les positions sont utilisées.</translation>
    </message>
    <message>
        <source>states a spacing of %1, %2 and %3 µm, which yours replaces.</source>
        <translation>indique un espacement de %1&#xa0;; %2 et %3 µm, que le vôtre remplace.</translation>
    </message>
    <message>
        <source>states pixels of %1 µm, which are used in place of your %2 µm.</source>
        <translation>indique des pixels de %1 µm, utilisés à la place de vos %2 µm.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty.</source>
        <translation>la colonne «&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>ungradable (%1)</source>
        <translation>non évaluable (%1)</translation>
    </message>
    <message>
        <source>was lost while it stored a change, which is now there whole or not at all.</source>
        <translation>a cessé de répondre en enregistrant une modification, qui y est entièrement ou pas du tout.</translation>
    </message>
    <message>
        <source>was not attached, because a person has corrected or approved that lesion.</source>
        <translation>n’a pas été joint, car une personne a corrigé ou approuvé cette lésion.</translation>
    </message>
    <message>
        <source>was saved for another scan, or for these B-scans in another order.</source>
        <translation>a été enregistré pour un autre scan, ou pour ces B-scans dans un autre ordre.</translation>
    </message>
    <message>
        <source>would be replaced by its own fine-tuning; choose another folder.</source>
        <translation>serait remplacé par sa propre version affinée&#xa0;; choisissez un autre dossier.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>The lines are automatic and uncorrected.</source>
        <translation>Les lignes sont automatiques et non corrigées.</translation>
    </message>
    <message>
        <source>The lines were given, not computed.</source>
        <translation>Les lignes ont été fournies, non calculées.</translation>
    </message>
    <message>
        <source>A person has corrected the lines.</source>
        <translation>Une personne a corrigé les lignes.</translation>
    </message>
    <message>
        <source>B-scans with doubtful lines: %1; the worst is number %2.</source>
        <translation>B-scans aux lignes douteuses&#xa0;: %1&#xa0;; le pire est le numéro %2.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the scan&apos;s edge or missing data.</source>
        <translation>≥ indique une borne inférieure&#xa0;: la lésion atteint le bord du scan ou des données manquantes.</translation>
    </message>
    <message>
        <source>≈ marks an estimate: the scale is nominal, not measured for this eye.</source>
        <translation>≈ indique une estimation&#xa0;: l’échelle est nominale, non mesurée pour cet œil.</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Seuls %1 % du scan ont pu être évalués.</translation>
    </message>
    <message>
        <source>The ensemble sees only the central 6 mm of this scan.</source>
        <translation>L’ensemble ne voit que les 6 mm centraux de ce scan.</translation>
    </message>
    <message>
        <source>The ensemble outlines less than the RPE loss that is there today, so it misses some.</source>
        <translation>L’ensemble délimite moins que la perte d’EPR actuelle&#xa0;; il en manque donc une partie.</translation>
    </message>
    <message>
        <source>The ensemble outlines atrophy in an eye without RPE loss; it may be marking EZ loss.</source>
        <translation>L’ensemble délimite une atrophie dans un œil sans perte d’EPR&#xa0;; il marque peut-être une perte d’EZ.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s outlines are drawn at a probability of %1.</source>
        <translation>Les contours de l’ensemble sont tracés à une probabilité de %1.</translation>
    </message>
    <message>
        <source>Switched off in the ensemble: %1.</source>
        <translation>Désactivé dans l’ensemble&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>1 mm</source>
        <translation>1 mm</translation>
    </message>
    <message>
        <source>nasal</source>
        <translation>nasal</translation>
    </message>
    <message>
        <source>temporal</source>
        <translation>temporal</translation>
    </message>
</context>
<context>
    <name>PacsFetcher</name>
    <message>
        <source>Fetching from the PACS…</source>
        <translation>Récupération depuis le PACS…</translation>
    </message>
    <message>
        <source>The PACS has no new scan or picture of this patient.</source>
        <translation>Le PACS n’a aucun nouveau scan ni image de ce patient.</translation>
    </message>
    <message>
        <source>These studies hold no scan or picture of the eyes.</source>
        <translation>Ces examens ne contiennent ni scan ni image des yeux.</translation>
    </message>
    <message>
        <source>Not Everything Was Fetched</source>
        <translation>Tout n’a pas été récupéré</translation>
    </message>
    <message>
        <source>&amp;Hospital PACS</source>
        <translation>PACS de l’&amp;hôpital</translation>
    </message>
    <message>
        <source>&amp;Search and Fetch…</source>
        <translation>&amp;Rechercher et récupérer…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>Fetch What Is &amp;New for This Patient</source>
        <translation>Récupérer les &amp;nouveautés de ce patient</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>Set &amp;Up…</source>
        <translation>&amp;Configurer…</translation>
    </message>
</context>
<context>
    <name>PacsSearchDialog</name>
    <message>
        <source>Studies that were found</source>
        <translation>Examens trouvés</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>Récupérer depuis %1</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identifiant du patient</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Give an identifier, a name or a day.</source>
        <translation>Indiquez un identifiant, un nom ou un jour.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>Interrogation du PACS…</translation>
    </message>
    <message>
        <source>No study matches.</source>
        <translation>Aucun examen ne correspond.</translation>
    </message>
    <message>
        <source>Studies found: %L1.</source>
        <translation>Examens trouvés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Fetch the Study</source>
        <translation>Récupérer l’examen</translation>
    </message>
    <message>
        <source>Fetch the Studies</source>
        <translation>Récupérer les examens</translation>
    </message>
</context>
<context>
    <name>PacsServerDialog</name>
    <message>
        <source>Set Up the PACS</source>
        <translation>Configurer le PACS</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Encrypt with TLS</source>
        <translation>Chiffrer avec TLS</translation>
    </message>
    <message>
        <source>Ask the PACS&apos;s administrator for the first three, and tell them the next two.</source>
        <translation>Demandez les trois premiers à l’administrateur du PACS, et indiquez-lui les deux suivants.</translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation>Son titre AE</translation>
    </message>
    <message>
        <source>Its host</source>
        <translation>Son hôte</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Son port</translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation>Notre titre AE</translation>
    </message>
    <message>
        <source>Our port, for C-MOVE</source>
        <translation>Notre port, pour C-MOVE</translation>
    </message>
    <message>
        <source>What the server offers</source>
        <translation>Ce que propose le serveur</translation>
    </message>
    <message>
        <source>Fetch by</source>
        <translation>Récupérer par</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>Délai en secondes</translation>
    </message>
    <message>
        <source>Certificates to trust</source>
        <translation>Certificats de confiance</translation>
    </message>
    <message>
        <source>Our certificate</source>
        <translation>Notre certificat</translation>
    </message>
    <message>
        <source>Our key</source>
        <translation>Notre clé</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 répond.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>Interrogation du PACS…</translation>
    </message>
</context>
<context>
    <name>PatientMenu</name>
    <message>
        <source>&amp;Find a Patient</source>
        <translation>&amp;Rechercher un patient</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Liste de travail</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>C&amp;ohort</source>
        <translation>Co&amp;horte</translation>
    </message>
    <message>
        <source>&amp;Log of All Changes</source>
        <translation>&amp;Journal de toutes les modifications</translation>
    </message>
    <message>
        <source>Show all patients</source>
        <translation>Afficher tous les patients</translation>
    </message>
    <message>
        <source>&amp;Import Clinical Records…</source>
        <translation>&amp;Importer des dossiers cliniques…</translation>
    </message>
    <message>
        <source>Both Eyes over &amp;Time</source>
        <translation>Les &amp;deux yeux au fil du temps</translation>
    </message>
    <message>
        <source>Both eyes over time</source>
        <translation>Suivi des deux yeux</translation>
    </message>
    <message>
        <source>Clinical &amp;Record…</source>
        <translation>D&amp;ossier clinique…</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Clinical record…</source>
        <translation>Dossier clinique…</translation>
    </message>
    <message>
        <source>This &amp;Patient&apos;s Log</source>
        <translation>Journal de ce &amp;patient</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>&amp;Correct Name, ID or Date of Birth…</source>
        <translation>&amp;Corriger le nom, l’ID ou la date de naissance…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>&amp;Delete the Patient…</source>
        <translation>&amp;Supprimer le patient…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
</context>
<context>
    <name>PopulationDialog</name>
    <message>
        <source>Every prognosis in this archive starts from %1.</source>
        <translation>Chaque pronostic de cette archive repose sur %1.</translation>
    </message>
    <message>
        <source>Fitting the growth figures…</source>
        <translation>Ajustement des valeurs de croissance…</translation>
    </message>
    <message>
        <source>Growth Figures</source>
        <translation>Valeurs de croissance</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Fit them to this archive&apos;s approved visits</source>
        <translation>Les ajuster aux visites approuvées de cette archive</translation>
    </message>
    <message>
        <source>Use the published figures</source>
        <translation>Utiliser les valeurs publiées</translation>
    </message>
    <message>
        <source>A fit needs %1 patients who were followed for %2 days or more. It changes the prognoses for all users, and no measurement.</source>
        <translation>Un ajustement demande %1 patients suivis pendant au moins %2 jours. Il modifie les pronostics pour tous les utilisateurs, mais aucune mesure.</translation>
    </message>
</context>
<context>
    <name>PrognosisLabel</name>
    <message>
        <source>Prognosis for %1, %2 months after %4: %3.</source>
        <translation>Pronostic (%1), %2 mois après le %4&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Prognosis for %1 in %2 months: %3.</source>
        <translation>Pronostic (%1) à %2 mois&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Working out the prognosis…</source>
        <translation>Calcul du pronostic…</translation>
    </message>
</context>
<context>
    <name>PrognosisWording</name>
    <message>
        <source>The atrophy (%1) measured %2 on %3.</source>
        <translation>L’atrophie (%1) mesurait %2 le %3.</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3; its own speed is not yet known, and about %4 a year is to be expected.</source>
        <translation>L’atrophie (%1) mesurait %2 le %3&#xa0;; sa propre vitesse n’est pas encore connue, et on s’attend à environ %4 par an.</translation>
    </message>
    <message>
        <source>%1 months later the ensemble expects %2</source>
        <translation>%1 mois plus tard, l’ensemble prévoit %2</translation>
    </message>
    <message>
        <source>%1 months later, expect %2</source>
        <translation>%1 mois plus tard, on s’attend à %2</translation>
    </message>
    <message>
        <source>%1; the fovea is already involved.</source>
        <translation>%1&#xa0;; la fovéa est déjà atteinte.</translation>
    </message>
    <message>
        <source>%1; it is unlikely to reach the fovea within ten years.</source>
        <translation>%1&#xa0;; il est peu probable que la fovéa soit atteinte d’ici dix ans.</translation>
    </message>
    <message>
        <source>%1; counted from that visit, it is likely to reach the fovea %2.</source>
        <translation>%1 ; à compter de cette visite, elle atteindra probablement la fovéa %2.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size. The prognosis allows for that; please correct the scale.</source>
        <translation>D’après les vaisseaux, les pixels du %1 mesurent %2&#xa0;% de leur taille déclarée. Le pronostic en tient compte&#xa0;; corrigez l’échelle.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size, unless the eye&apos;s other pictures are wrong. Check the scales.</source>
        <translation>D’après les vaisseaux, les pixels du %1 mesurent %2&#xa0;% de leur taille déclarée, à moins que l’erreur ne vienne des autres images de l’œil. Vérifiez les échelles.</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>atteinte</translation>
    </message>
    <message>
        <source>not within ten years</source>
        <translation>pas d’ici dix ans</translation>
    </message>
    <message>
        <source>in %1 months or later</source>
        <translation>dans %1 mois ou plus</translation>
    </message>
    <message>
        <source>in %1 years or later</source>
        <translation>dans %1 ans ou plus</translation>
    </message>
    <message>
        <source>in %1 to %2 months</source>
        <translation>dans %1 à %2 mois</translation>
    </message>
    <message>
        <source>in %1 to %2 years</source>
        <translation>dans %1 à %2 ans</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesurée</translation>
    </message>
    <message>
        <source>Expected %1 months later</source>
        <translation>Attendu %1 mois plus tard</translation>
    </message>
    <message>
        <source>no prognosis</source>
        <translation>pas de pronostic</translation>
    </message>
    <message>
        <source>Expected growth, mm² a year</source>
        <translation>Croissance attendue, mm² par an</translation>
    </message>
    <message>
        <source>%1, %2 months</source>
        <translation>%1, %2 mois</translation>
    </message>
    <message>
        <source>Atrophy at the fovea</source>
        <translation>Atrophie à la fovéa</translation>
    </message>
    <message>
        <source>Expected growth of √area, mm a year</source>
        <translation>Croissance attendue de √surface, mm par an</translation>
    </message>
    <message>
        <source>Growth per mm of edge, mm² a year</source>
        <translation>Croissance par mm de bord, mm² par an</translation>
    </message>
    <message>
        <source>%1, beyond grading noise</source>
        <translation>%1, au-delà du bruit de mesure</translation>
    </message>
    <message>
        <source>%1, within grading noise</source>
        <translation>%1, dans le bruit de mesure</translation>
    </message>
    <message>
        <source>Change since %1</source>
        <translation>Variation depuis le %1</translation>
    </message>
    <message>
        <source>Not all of the lesion is seen, so it is larger and may grow faster.</source>
        <translation>La lésion n’est pas vue en entier&#xa0;; elle est donc plus grande et peut croître plus vite.</translation>
    </message>
    <message>
        <source>Visits that do not all show the whole lesion do not enter the prognosis.</source>
        <translation>Les visites qui ne montrent pas toutes la lésion entière n’entrent pas dans le pronostic.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and enter no rate: %1.</source>
        <translation>Visites non recalées, qui n’entrent dans aucune vitesse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only visits that were outlined by the same model, settings and source are compared.</source>
        <translation>Seules sont comparées les visites délimitées avec les mêmes modèle, réglages et source.</translation>
    </message>
    <message>
        <source>published growth (ProgStar, %1 mm a year in √area)</source>
        <translation>la croissance publiée (ProgStar, %1 mm par an en √surface)</translation>
    </message>
    <message>
        <source>the growth of this centre&apos;s %1 patients (%2 mm a year in √area)</source>
        <translation>la croissance des %1 patients de ce centre (%2 mm par an en √surface)</translation>
    </message>
    <message>
        <source>The prognosis blends this eye&apos;s %1 visits since %2 with %3.</source>
        <translation>Le pronostic combine les %1 visites de cet œil depuis le %2 avec %3.</translation>
    </message>
    <message>
        <source>The prognosis rests on one visit and on %1.</source>
        <translation>Le pronostic repose sur une visite et sur %1.</translation>
    </message>
    <message>
        <source>The other eye&apos;s %1 visits count too.</source>
        <translation>Les %1 visites de l’autre œil comptent aussi.</translation>
    </message>
    <message>
        <source>The last change exceeds grading noise.</source>
        <translation>Le dernier changement dépasse le bruit de lecture.</translation>
    </message>
    <message>
        <source>The last change is within grading noise.</source>
        <translation>Le dernier changement reste dans le bruit de lecture.</translation>
    </message>
    <message>
        <source>Since gradings err, area and growth need not add up.</source>
        <translation>Vu l’erreur de lecture, surface et croissance ne s’additionnent pas exactement.</translation>
    </message>
    <message>
        <source>The ranges are meant to hold in nine of ten eyes.</source>
        <translation>Les intervalles sont censés valoir pour neuf yeux sur dix.</translation>
    </message>
    <message>
        <source>%1 before, %2 after its start (no proof of an effect)</source>
        <translation>%1 avant, %2 après son début (sans preuve d’un effet)</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3 and is expected to grow by about %4 a year.</source>
        <translation>L’atrophie (%1) mesurait %2 le %3 et devrait croître d’environ %4 par an.</translation>
    </message>
    <message>
        <source>%1 mm² a year</source>
        <translation>%1 mm² par an</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>pas de vitesse</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>OCT volume</source>
        <translation>Volume OCT</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>Scan OCT</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>OCT</source>
        <translation>OCT</translation>
    </message>
    <message>
        <source>series %1</source>
        <translation>série %1</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Non évaluable</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Pas encore analysée</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>À relire</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Approuvée par %1</translation>
    </message>
</context>
<context>
    <name>RecordWording</name>
    <message>
        <source>Acuity</source>
        <translation>Acuité</translation>
    </message>
    <message>
        <source>ABCA4 variant</source>
        <translation>Variant d’ABCA4</translation>
    </message>
    <message>
        <source>Age at onset</source>
        <translation>Âge de début</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Traitement</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, depuis le %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, du %2 au %3</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 ans</translation>
    </message>
    <message>
        <source>Age at onset: %1</source>
        <translation>Âge de début : %1</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Le scan</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>L’image FAF</translation>
    </message>
    <message>
        <source>Correct the Patient</source>
        <translation>Corriger le patient</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>This holds for all the patient&apos;s visits. The original files stay as they are.</source>
        <translation>Cela vaut pour toutes les visites du patient. Les fichiers d’origine restent intacts.</translation>
    </message>
    <message>
        <source>Delete the Patient</source>
        <translation>Supprimer le patient</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting the patient…</source>
        <translation>Suppression du patient…</translation>
    </message>
    <message>
        <source>The patient was deleted.</source>
        <translation>Le patient a été supprimé.</translation>
    </message>
    <message>
        <source>Tick the box if you are sure.</source>
        <translation>Cochez la case pour confirmer.</translation>
    </message>
    <message>
        <source>Move to Another Patient, Eye or Date</source>
        <translation>Déplacer vers un autre patient, œil ou date</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>The whole visit</source>
        <translation>Toute la visite</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Année-mois-jour, si connue</translation>
    </message>
    <message>
        <source>To the eye</source>
        <translation>Vers l’œil</translation>
    </message>
    <message>
        <source>This removes the patient from the archive, with their clinical record and every scan, picture, correction and approval. The log keeps only who acted, and when. It cannot be undone. Backups are not changed.</source>
        <translation>Cela retire le patient de l’archive, avec son dossier clinique et tous ses examens, images, corrections et approbations. Le journal garde seulement qui a agi, et quand. C’est irréversible. Les sauvegardes ne changent pas.</translation>
    </message>
    <message>
        <source>Delete this patient for good (days with visits: %L1)</source>
        <translation>Supprimer définitivement ce patient (jours de visite&#xa0;: %L1)</translation>
    </message>
    <message>
        <source>To the date</source>
        <translation>Vers la date</translation>
    </message>
    <message>
        <source>Change the eye, the date or the patient.</source>
        <translation>Changez l’œil, la date ou le patient.</translation>
    </message>
    <message>
        <source>Choose Series</source>
        <translation>Choisir les séries</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>Utiliser celles-ci</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>FAF picture</source>
        <translation>Image FAF</translation>
    </message>
    <message>
        <source>One scan and one FAF picture of a visit are analysed. Work on the others is kept. Choose a picture only if it is blue autofluorescence.</source>
        <translation>Un scan et une image FAF sont analysés par visite. Le travail sur les autres est conservé. Ne choisissez une image que si c’est une autofluorescence bleue.</translation>
    </message>
    <message>
        <source>Give the Scale</source>
        <translation>Indiquer l’échelle</translation>
    </message>
    <message>
        <source>A Spectralis field assumes an average eye, so areas from it are estimates.</source>
        <translation>Un champ Spectralis suppose un œil moyen&#xa0;; ses surfaces sont donc des estimations.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Retinacast atrophy report</source>
        <translation>Rapport d’atrophie Retinacast</translation>
    </message>
    <message>
        <source>Simulated eye, not a patient</source>
        <translation>Œil simulé, pas un patient</translation>
    </message>
    <message>
        <source>Measured on OCT</source>
        <translation>Mesuré sur l’OCT</translation>
    </message>
    <message>
        <source>Atrophy (RPE loss)</source>
        <translation>Atrophie (perte d’EPR)</translation>
    </message>
    <message>
        <source>Areas need a raster of B-scans in which the retina can be judged.</source>
        <translation>Les surfaces exigent une trame de B-scans où la rétine est évaluable.</translation>
    </message>
    <message>
        <source>%1 expected in %2 months</source>
        <translation>%1, valeur attendue à %2 mois</translation>
    </message>
    <message>
        <source>%1, %2 months after %3</source>
        <translation>%1, %2 mois après le %3</translation>
    </message>
    <message>
        <source>Ensemble, trained on simulated eyes</source>
        <translation>Ensemble entraîné sur des yeux simulés</translation>
    </message>
    <message>
        <source>Ensemble forecast</source>
        <translation>Prévision de l’ensemble</translation>
    </message>
    <message>
        <source>In %1 months</source>
        <translation>Dans %1 mois</translation>
    </message>
    <message>
        <source>Later horizons do not fit this page.</source>
        <translation>Les horizons suivants ne tiennent pas sur cette page.</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>Aucune prévision n’a été faite à partir des lignes actuelles.</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Image de repérage</translation>
    </message>
    <message>
        <source>The cross marks the fovea.</source>
        <translation>La croix marque la fovéa.</translation>
    </message>
    <message>
        <source>%1-month model: %2</source>
        <translation>Modèle à %1 mois&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ReportSender</name>
    <message>
        <source>Looking for the patient&apos;s study…</source>
        <translation>Recherche de l’examen du patient…</translation>
    </message>
    <message>
        <source>Send to the PACS</source>
        <translation>Envoyer au PACS</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>The report and its measurements go to %1, into the study of %2. They cannot be taken back from here.</source>
        <translation>Le rapport et ses mesures partent vers %1, dans l’examen du %2. Ils ne pourront pas être retirés d’ici.</translation>
    </message>
    <message>
        <source>Sending the report…</source>
        <translation>Envoi du rapport…</translation>
    </message>
    <message>
        <source>A report is being sent. Wait for it, and then send this one.</source>
        <translation>Un rapport est en cours d’envoi. Attendez, puis envoyez celui-ci.</translation>
    </message>
</context>
<context>
    <name>SampleSize</name>
    <message>
        <source>Patients in each of two arms: %L1</source>
        <translation>Patients dans chacun des deux bras : %L1</translation>
    </message>
    <message>
        <source>That finds a slowing of %1 % with a power of %2 %, in %3 months with %4 visits.</source>
        <translation>Cela détecte un ralentissement de %1 % avec une puissance de %2 %, en %3 mois avec %4 visites.</translation>
    </message>
    <message>
        <source>It rests on the published growth of DDAF, and not on this cohort.</source>
        <translation>Elle repose sur la croissance publiée de la DDAF, et non sur cette cohorte.</translation>
    </message>
    <message>
        <source>It rests on the approved, untreated %1 of %L2 eyes of %L3 patients. The fewer they are, the rougher it is.</source>
        <translation>Elle repose sur les surfaces approuvées et non traitées (%1) de %L2 yeux de %L3 patients. Moins ils sont nombreux, plus elle est approximative.</translation>
    </message>
    <message>
        <source>√area grows by %1 mm a year, with a spread of %2 between eyes and a grading error of %3 mm.</source>
        <translation>La √surface croît de %1 mm par an, avec une dispersion de %2 entre les yeux et une erreur de lecture de %3 mm.</translation>
    </message>
    <message>
        <source>That error is the published one, since too few eyes have three visits.</source>
        <translation>Cette erreur est celle publiée, car trop peu d’yeux ont trois visites.</translation>
    </message>
    <message>
        <source>Method: the arms&apos; mean slopes of √area are compared, two-sided at 5 %, by the normal approximation. Each patient gives one eye, and nobody drops out.</source>
        <translation>Méthode : les pentes moyennes de √surface des deux bras sont comparées par un test bilatéral à 5 %, avec l’approximation normale. Chaque patient fournit un œil, et personne n’abandonne.</translation>
    </message>
</context>
<context>
    <name>SampleSizeDialog</name>
    <message>
        <source>Sample Size</source>
        <translation>Taille d’échantillon</translation>
    </message>
    <message>
        <source>%1 of the eyes shown</source>
        <translation>%1 des yeux affichés</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>Valeurs publiées</translation>
    </message>
    <message>
        <source>Slowing, %</source>
        <translation>Ralentissement, %</translation>
    </message>
    <message>
        <source>Duration in months</source>
        <translation>Durée en mois</translation>
    </message>
    <message>
        <source>Visits, with the first</source>
        <translation>Visites, la première comprise</translation>
    </message>
    <message>
        <source>Power, %</source>
        <translation>Puissance, %</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustement…</translation>
    </message>
    <message>
        <source>No sample size</source>
        <translation>Pas de taille d’échantillon</translation>
    </message>
    <message>
        <source>Growth and variances</source>
        <translation>Croissance et variances</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1, depth × %L2</source>
        <translation>%1, profondeur × %L2</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Forecast from OCT alone</source>
        <translation>Prévision à partir de l’OCT seul</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Croissance uniforme</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronostic</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>La mémoire est insuffisante. Fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>Cela n’a pas fonctionné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31. It cannot lie in the future.</source>
        <translation>Donnez la date en année-mois-jour, par exemple 2024-05-31. Elle ne peut pas être future.</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>De-identified patient %1</source>
        <translation>Patient pseudonymisé %1</translation>
    </message>
    <message>
        <source>Simulated eyes, not a patient</source>
        <translation>Yeux simulés, pas un patient</translation>
    </message>
    <message>
        <source>days count from the first visit</source>
        <translation>jours comptés depuis la première visite</translation>
    </message>
    <message>
        <source>The left eye has no measured visit.</source>
        <translation>L’œil gauche n’a aucune visite mesurée.</translation>
    </message>
    <message>
        <source>The right eye has no measured visit.</source>
        <translation>L’œil droit n’a aucune visite mesurée.</translation>
    </message>
    <message>
        <source>No acuity is recorded</source>
        <translation>Aucune acuité notée</translation>
    </message>
    <message>
        <source>Further warnings, in the report&apos;s appendix: %1.</source>
        <translation>Autres avertissements, en annexe du rapport : %1.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>épargnée</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>atteinte</translation>
    </message>
    <message>
        <source>Fovea on FAF</source>
        <translation>Fovéa sur la FAF</translation>
    </message>
    <message>
        <source>Earlier treatments, in the report&apos;s appendix: %1.</source>
        <translation>Traitements antérieurs, en annexe du rapport : %1.</translation>
    </message>
    <message>
        <source>ETDRS fields</source>
        <translation>Secteurs ETDRS</translation>
    </message>
    <message>
        <source>% with %1</source>
        <translation>% avec %1</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>La fovéa n’a pas été localisée.</translation>
    </message>
    <message>
        <source>B-scan through the fovea</source>
        <translation>B-scan passant par la fovéa</translation>
    </message>
    <message>
        <source>This eye has no measured OCT scan.</source>
        <translation>Cet œil n’a pas de scan OCT mesuré.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>The comment is at the end of this report.</source>
        <translation>Le commentaire figure à la fin de ce rapport.</translation>
    </message>
    <message>
        <source>Date and signature</source>
        <translation>Date et signature</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Treatment, %1 to %2</source>
        <translation>Traitement, %1 – %2</translation>
    </message>
    <message>
        <source>Treatment, since %1</source>
        <translation>Traitement, depuis le %1</translation>
    </message>
    <message>
        <source>Acuity %1, %2</source>
        <translation>Acuité %1, %2</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Visite écartée : %1</translation>
    </message>
    <message>
        <source>FAF: fundus autofluorescence. DDAF: definitely decreased autofluorescence, which is atrophy. OCT: optical coherence tomography, of which a B-scan is one section. EZ: ellipsoid zone of the photoreceptors. RPE: retinal pigment epithelium. ETDRS: the Early Treatment Diabetic Retinopathy Study&apos;s grid, with circles 1, 3 and 6 mm across, drawn as on the pictures. logMAR: logarithm of the minimum angle of resolution; higher is worse.</source>
        <translation>FAF : autofluorescence du fond d’œil. DDAF : autofluorescence nettement diminuée, soit l’atrophie. OCT : tomographie par cohérence optique, dont un B-scan est une coupe. EZ : zone ellipsoïde des photorécepteurs. EPR : épithélium pigmentaire rétinien. ETDRS : grille de l’Early Treatment Diabetic Retinopathy Study, aux cercles de 1, 3 et 6 mm de diamètre, orientée comme les images. logMAR : logarithme de l’angle minimal de résolution ; plus il est élevé, moins on voit.</translation>
    </message>
    <message>
        <source>QDAF: questionably decreased autofluorescence. ILM: inner limiting membrane. ELM: external limiting membrane. IRPE and ORPE: the inner and outer side of the RPE. CS: the border of choroid and sclera. √area: the square root of the area. A Shapley share is the part of a forecast that one feature accounts for.</source>
        <translation>QDAF : autofluorescence possiblement diminuée. ILM : membrane limitante interne. ELM : membrane limitante externe. IRPE et ORPE : faces interne et externe de l’EPR. CS : limite entre choroïde et sclère. √surface : racine carrée de la surface. Une part de Shapley est la part d’une prévision due à un descripteur.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Further abbreviations</source>
        <translation>Autres abréviations</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Retinacast progression report</source>
        <translation>Rapport de progression Retinacast</translation>
    </message>
    <message>
        <source>Retinacast %1 is research software, not a cleared medical device.</source>
        <translation>Retinacast %1 est un logiciel de recherche, pas un dispositif médical certifié.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign In to a Server</source>
        <translation>Se connecter à un serveur</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Your administrator gives you these. The password is not stored.</source>
        <translation>Votre administrateur vous les fournit. Le mot de passe n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nom d’utilisateur</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation>Indiquez votre nom d’utilisateur.</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Retinacast study</source>
        <translation>Étude Retinacast</translation>
    </message>
    <message>
        <source>Retinacast is research software, not a cleared medical device.</source>
        <translation>Retinacast est un logiciel de recherche, pas un dispositif médical certifié.</translation>
    </message>
    <message>
        <source>%1: %2 months</source>
        <translation>%1&#xa0;: %2 mois</translation>
    </message>
    <message>
        <source>Scored on %1 simulated eyes of %2 held-out patients, which says nothing about real ones.</source>
        <translation>Évalué sur %1 yeux simulés de %2 patients de test, ce qui ne dit rien des yeux réels.</translation>
    </message>
    <message>
        <source>Scored on %1 eyes of %2 held-out patients.</source>
        <translation>Évalué sur %1 yeux de %2 patients de test.</translation>
    </message>
    <message>
        <source>Preset %1, width %2, seed %3.</source>
        <translation>Préréglage %1, largeur %2, graine %3.</translation>
    </message>
    <message>
        <source>%1 steps for each model.</source>
        <translation>%1 pas par modèle.</translation>
    </message>
    <message>
        <source>%1, mean alone</source>
        <translation>%1, moyenne seule</translation>
    </message>
    <message>
        <source>%1, all features</source>
        <translation>%1, tous les descripteurs</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals</source>
        <translation>Médianes et intervalles à 95 %</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Croissance uniforme</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronostic</translation>
    </message>
    <message>
        <source>Soft Dice, whole lesion</source>
        <translation>Dice souple, lésion entière</translation>
    </message>
    <message>
        <source>Dice, growth alone</source>
        <translation>Dice, croissance seule</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests by patient, not corrected for their number</source>
        <translation>Tests des rangs signés de Wilcoxon par patient, sans correction de la multiplicité</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>soft Dice</source>
        <translation>Dice souple</translation>
    </message>
    <message>
        <source>growth Dice</source>
        <translation>Dice de croissance</translation>
    </message>
    <message>
        <source>Median soft Dice of each member alone</source>
        <translation>Dice souple médian de chaque membre seul</translation>
    </message>
</context>
<context>
    <name>ThresholdControl</name>
    <message>
        <source>Raise the Threshold</source>
        <translation>Relever le seuil</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Lower the Threshold</source>
        <translation>Abaisser le seuil</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>&amp;Reset the Threshold and Use All Features</source>
        <translation>&amp;Réinitialiser le seuil et utiliser tous les descripteurs</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Outline at a probability of %1 %</source>
        <translation>Contour à une probabilité de %1 %</translation>
    </message>
    <message>
        <source>Threshold of the outline</source>
        <translation>Seuil du contour</translation>
    </message>
</context>
<context>
    <name>TrainingRun</name>
    <message>
        <source>Too few patients were held out to compare the model with uniform growth.</source>
        <translation>Trop peu de patients de test pour comparer le modèle à la croissance uniforme.</translation>
    </message>
    <message>
        <source>On the growth, the model cannot be told apart from uniform growth (p = %1).</source>
        <translation>Sur la croissance, le modèle ne se distingue pas de la croissance uniforme (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model beats uniform growth (p = %1).</source>
        <translation>Sur la croissance, le modèle fait mieux que la croissance uniforme (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model is worse than uniform growth (p = %1).</source>
        <translation>Sur la croissance, le modèle fait moins bien que la croissance uniforme (p = %1).</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: simulated eyes %1.</source>
        <translation>Médianes et intervalles à 95 %. Yeux simulés de test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: eyes %1, patients %2.</source>
        <translation>Médianes et intervalles à 95 %. Yeux de test&#xa0;: %1&#xa0;; patients&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: Dice %2, growth Dice %3, area error %4 mm²</source>
        <translation>%1&#xa0;: Dice %2, Dice de croissance %3, erreur de surface %4 mm²</translation>
    </message>
    <message>
        <source>%1 months, on the %2:</source>
        <translation>%1 mois, sur %2&#xa0;:</translation>
    </message>
    <message>
        <source>No patient was held out, so the model is not validated.</source>
        <translation>Aucun patient n’a été réservé au test&#xa0;; le modèle n’est donc pas validé.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>%1, mm² (estimated)</source>
        <translation>%1, mm² (estimation)</translation>
    </message>
    <message>
        <source>%1, mm²</source>
        <translation>%1, mm²</translation>
    </message>
    <message>
        <source>treatment</source>
        <translation>traitement</translation>
    </message>
    <message>
        <source>90 % interval</source>
        <translation>intervalle à 90 %</translation>
    </message>
    <message>
        <source>expected, with a dot at %1 months</source>
        <translation>attendu, point à %1 mois</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>mois %1</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesurée</translation>
    </message>
    <message>
        <source>not registered</source>
        <translation>non recalée</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>approuvée</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>non approuvée</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>borne inférieure</translation>
    </message>
</context>
<context>
    <name>TrendTables</name>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatique</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>import</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>correction</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, sans approbation</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1, approbation donnée</translation>
    </message>
    <message>
        <source>%1; %2, %3</source>
        <translation>%1&#xa0;; %2, %3</translation>
    </message>
    <message>
        <source>Seen on FAF, %</source>
        <translation>Vu en FAF, %</translation>
    </message>
    <message>
        <source>Seen on OCT, %</source>
        <translation>Vu en OCT, %</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visite</translation>
    </message>
    <message>
        <source>FAF to OCT, µm</source>
        <translation>FAF à OCT, µm</translation>
    </message>
    <message>
        <source>FAF to first, µm</source>
        <translation>FAF à la 1re, µm</translation>
    </message>
    <message>
        <source>OCT to first, µm</source>
        <translation>OCT au 1er, µm</translation>
    </message>
    <message>
        <source>mm² a year (95 %)</source>
        <translation>mm²/an (95 %)</translation>
    </message>
    <message>
        <source>√area, mm a year (95 %)</source>
        <translation>√surface, mm/an (95 %)</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Shared area</source>
        <translation>Zone commune</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Sup. interne</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Nasal interne</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Inf. interne</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Temp. interne</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Sup. externe</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Nasal externe</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Inf. externe</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Temp. externe</translation>
    </message>
</context>
<context>
    <name>TrendWording</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 à %3)</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>pas de vitesse</translation>
    </message>
    <message>
        <source>Growth, mm² a year</source>
        <translation>Croissance, mm²/an</translation>
    </message>
    <message>
        <source>√area, mm a year</source>
        <translation>√surface, mm/an</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3; 95 % intervals.</source>
        <translation>Sur %1 visites, %2 à %3&#xa0;; intervalles à 95 %.</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3.</source>
        <translation>Sur %1 visites, %2 à %3.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources; the rate compares only those that were outlined alike.</source>
        <translation>Les visites ont été délimitées avec des modèles, réglages ou sources différents ; la vitesse ne compare que celles délimitées de la même façon.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share, so it may grow faster.</source>
        <translation>La lésion dépasse la zone commune aux visites&#xa0;; elle croît donc peut-être plus vite.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and are left out: %1.</source>
        <translation>Visites écartées faute de recalage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>OCT of %1: %2</source>
        <translation>OCT du %1 : %2</translation>
    </message>
    <message>
        <source>FAF of %1: %2</source>
        <translation>FAF du %1 : %2</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>jour %1</translation>
    </message>
    <message>
        <source>Not tested on patients. These figures show what the model does, and are no prognosis.</source>
        <translation>Non testé sur des patients. Ces chiffres montrent ce que fait le modèle et ne sont pas un pronostic.</translation>
    </message>
    <message>
        <source>It has not beaten the prognosis on %1 or more held-out patients, and so does not lead.</source>
        <translation>Il n’a pas battu le pronostic sur au moins %1 patients réservés, et ne vient donc pas en premier.</translation>
    </message>
    <message>
        <source>The range held the true area for nine in ten held-out eyes.</source>
        <translation>La plage contenait la surface réelle pour neuf yeux de test sur dix.</translation>
    </message>
    <message>
        <source>Areas are in mm², on each visit&apos;s own picture. Rates and charts take them at the first visit&apos;s scale, over the area that the visits share; that figure is in brackets where it differs. † could not be registered to the other visits, and enters no rate.</source>
        <translation>Surfaces en mm², sur l’image de chaque visite. Vitesses et graphiques les prennent à l’échelle de la première visite, sur la zone commune aux visites&#xa0;; ce chiffre est entre parenthèses s’il diffère. † n’a pas pu être recalée sur les autres visites et n’entre dans aucune vitesse.</translation>
    </message>
    <message>
        <source>* rests on lines or outlines that no grader has approved. ≈ rests on an estimate of the scale or the fovea. ≥ is a lower bound: not all of the lesion is seen.</source>
        <translation>* repose sur des lignes ou contours non approuvés. ≈ repose sur une échelle ou une fovéa estimée. ≥ est une borne inférieure : la lésion n’est pas entièrement visible.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesurée</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Seuls %1 % du scan ont pu être évalués.</translation>
    </message>
    <message>
        <source>The area fell between visits, which atrophy does not: check the outlines.</source>
        <translation>La surface a diminué entre deux visites, ce que l’atrophie ne fait pas&#xa0;: vérifiez les contours.</translation>
    </message>
    <message>
        <source>Simulation-trained ensemble</source>
        <translation>Ensemble entraîné en simulation</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omise</translation>
    </message>
</context>
<context>
    <name>TrialsDialog</name>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Signatures of the selected case</source>
        <translation>Signatures du cas sélectionné</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Cases and agreement</source>
        <translation>Cas et concordance</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordance</translation>
    </message>
    <message>
        <source>Add patients and visits…</source>
        <translation>Ajouter des patients et des visites…</translation>
    </message>
    <message>
        <source>Close the trial…</source>
        <translation>Clore l’essai…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>New trial…</source>
        <translation>Nouvel essai…</translation>
    </message>
    <message>
        <source>Reading the trial…</source>
        <translation>Chargement de l’essai…</translation>
    </message>
    <message>
        <source>This archive has no trial. In a trial, two masked graders read each picture, and an adjudicator settles where they differ.</source>
        <translation>Cette archive n’a pas d’essai. Dans un essai, deux lecteurs lisent chaque image en insu, et un arbitre tranche leurs désaccords.</translation>
    </message>
    <message>
        <source>The trial has no cases.</source>
        <translation>L’essai n’a aucun cas.</translation>
    </message>
    <message>
        <source>No longer counts. %1</source>
        <translation>Ne compte plus. %1</translation>
    </message>
    <message>
        <source>Choose Where the Tables Go</source>
        <translation>Choisir le dossier des tableaux</translation>
    </message>
    <message>
        <source>Exporting the trial…</source>
        <translation>Export de l’essai…</translation>
    </message>
    <message>
        <source>The three tables are in this folder. They identify the patients, so keep them from the graders.</source>
        <translation>Les trois tableaux sont dans ce dossier. Ils identifient les patients&#xa0;; ne les montrez pas aux lecteurs.</translation>
    </message>
    <message>
        <source>Close the Trial</source>
        <translation>Clore l’essai</translation>
    </message>
    <message>
        <source>Close It for Good</source>
        <translation>Clore définitivement</translation>
    </message>
    <message>
        <source>Nobody can sign or change a reading afterwards, and the trial&apos;s patients can be deleted again. Unfinished cases, which keep no result: %1.</source>
        <translation>Personne ne pourra plus signer ni modifier une lecture, et les patients de l’essai pourront de nouveau être supprimés. Cas inachevés, qui restent sans résultat&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The archive is now %1</source>
        <translation>L’archive est maintenant %1</translation>
    </message>
    <message>
        <source>Checking the archive…</source>
        <translation>Vérification de l’archive…</translation>
    </message>
    <message>
        <source>Check the Archive</source>
        <translation>Vérifier l’archive</translation>
    </message>
    <message>
        <source>The archive is sound: its database and all stored files (%L1) are intact.</source>
        <translation>L’archive est saine&#xa0;: sa base de données et tous les fichiers stockés (%L1) sont intacts.</translation>
    </message>
    <message>
        <source>These stored files are damaged. Import their originals again, which keeps all grading. If one is still listed then, copy the file of that name from a backup.</source>
        <translation>Ces fichiers enregistrés sont endommagés. Importez de nouveau leurs originaux&#xa0;; toutes les lectures sont conservées. Si l’un d’eux reste dans la liste, copiez le fichier du même nom depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>The archive is damaged. Do not delete it. Archive &gt; Restore a Backup makes a sound one beside it.</source>
        <translation>L’archive est endommagée. Ne la supprimez pas. Archive &gt; Restaurer une sauvegarde en crée une saine à côté.</translation>
    </message>
    <message>
        <source>All is copied but these files, which were damaged. Import their originals again to repair the archive.</source>
        <translation>Tout est copié, sauf ces fichiers endommagés. Importez à nouveau leurs originaux pour réparer l’archive.</translation>
    </message>
    <message>
        <source>Choose Where the Backup Goes</source>
        <translation>Choisir la destination de la sauvegarde</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>The backup is checked and complete. It holds patient data and is not encrypted, so keep it safe.</source>
        <translation>La sauvegarde est vérifiée et complète. Elle contient des données de patients et n’est pas chiffrée&#xa0;; gardez-la en lieu sûr.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>The backup %1 is copied to a new archive, which is used from now on. Work done since that backup will not be in it.</source>
        <translation>La sauvegarde %1 est copiée dans une nouvelle archive, utilisée désormais. Le travail fait depuis cette sauvegarde n’y sera pas.</translation>
    </message>
    <message>
        <source>Nothing is overwritten. Archive &gt; Use Another Archive leads back to the present one.</source>
        <translation>Rien n’est écrasé. Archive &gt; Utiliser une autre archive ramène à l’archive actuelle.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>&amp;Analyse New Visits</source>
        <translation>&amp;Analyser les nouvelles visites</translation>
    </message>
    <message>
        <source>Analyse new visits</source>
        <translation>Analyser les nouvelles visites</translation>
    </message>
    <message>
        <source>&amp;Growth Figures…</source>
        <translation>Va&amp;leurs de croissance…</translation>
    </message>
    <message>
        <source>&amp;Check the Archive</source>
        <translation>&amp;Vérifier l’archive</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Choose the Backup&apos;s Folder</source>
        <translation>Choisir le dossier de la sauvegarde</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Where Is the Archive?</source>
        <translation>&amp;Où est l’archive&#xa0;?</translation>
    </message>
    <message>
        <source>The Archive</source>
        <translation>L’archive</translation>
    </message>
    <message>
        <source>The archive is on this server. Your changes are logged under the name %1.</source>
        <translation>L’archive est sur ce serveur. Vos modifications sont consignées sous le nom %1.</translation>
    </message>
    <message>
        <source>The archive is this folder. Your changes are logged under the name %1.</source>
        <translation>L’archive est ce dossier. Vos modifications sont consignées sous le nom %1.</translation>
    </message>
    <message>
        <source>&amp;Use Another Archive…</source>
        <translation>&amp;Utiliser une autre archive…</translation>
    </message>
    <message>
        <source>Choose an Archive, or an Empty Folder for a New One</source>
        <translation>Choisir une archive, ou un dossier vide pour en créer une</translation>
    </message>
    <message>
        <source>Use another archive…</source>
        <translation>Utiliser une autre archive…</translation>
    </message>
    <message>
        <source>&amp;Sign In to a Server…</source>
        <translation>Se &amp;connecter à un serveur…</translation>
    </message>
    <message>
        <source>Sign in to a server…</source>
        <translation>Se connecter à un serveur…</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Earlier Versions</source>
        <translation>Versions antérieures</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Restored areas have their approval again. The present version is kept.</source>
        <translation>Les surfaces restaurées retrouvent leur approbation. La version actuelle est conservée.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>le programme</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un fichier</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>une personne</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, en vigueur</translation>
    </message>
    <message>
        <source>Nothing has been saved for this visit.</source>
        <translation>Rien n’a été enregistré pour cette visite.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Faite par</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvée</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Previous B-scan</source>
        <translation>&amp;B-scan précédent</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>&amp;Next B-scan</source>
        <translation>B-&amp;scan suivant</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Go to the Fo&amp;vea</source>
        <translation>&amp;Aller à la fovéa</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Z&amp;oom arrière</translation>
    </message>
    <message>
        <source>&amp;Fit All Views</source>
        <translation>Ajuster toutes les &amp;vues</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;ximise the View</source>
        <translation>Ag&amp;randir la vue</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>&amp;Window and Level</source>
        <translation>&amp;Fenêtrage</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>&amp;Plus clair</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>Plus &amp;sombre</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;More Contrast</source>
        <translation>Plus de &amp;contraste</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Left</source>
        <translation>Ctrl+Shift+Left</translation>
    </message>
    <message>
        <source>&amp;Less Contrast</source>
        <translation>&amp;Moins de contraste</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Right</source>
        <translation>Ctrl+Shift+Right</translation>
    </message>
    <message>
        <source>Show &amp;Lines and Overlays</source>
        <translation>Afficher &amp;lignes et superpositions</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Show the ETDRS &amp;Grid</source>
        <translation>Afficher la &amp;grille ETDRS</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>S&amp;hade the Slab in B-scans</source>
        <translation>Ombrer la tranche &amp;dans les B-scans</translation>
    </message>
    <message>
        <source>B-scans in &amp;True Proportions</source>
        <translation>B-scans en &amp;proportions réelles</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>&amp;Measure a Distance</source>
        <translation>&amp;Mesurer une distance</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Drag in any picture to measure, or use the arrows and Space. Ctrl keeps a drag level or upright.</source>
        <translation>Glissez dans une image pour mesurer, ou utilisez les flèches et Espace. Ctrl garde le glissement horizontal ou vertical.</translation>
    </message>
    <message>
        <source>&amp;Remove the Measurements</source>
        <translation>R&amp;etirer les mesures</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Œil simulé</translation>
    </message>
    <message>
        <source>The view was saved.</source>
        <translation>La vue a été enregistrée.</translation>
    </message>
    <message>
        <source>The view was copied.</source>
        <translation>La vue a été copiée.</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>Enregistrer la vue</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Copy the View</source>
        <translation>&amp;Copier la vue</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Save the View…</source>
        <translation>E&amp;nregistrer la vue…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>Ungradable Visit</source>
        <translation>Visite non évaluable</translation>
    </message>
    <message>
        <source>Mark and Go On</source>
        <translation>Marquer et continuer</translation>
    </message>
    <message>
        <source>Poor image quality</source>
        <translation>Mauvaise qualité d’image</translation>
    </message>
    <message>
        <source>Eye movement</source>
        <translation>Mouvement oculaire</translation>
    </message>
    <message>
        <source>The macula is not covered</source>
        <translation>La macula n’est pas couverte</translation>
    </message>
    <message>
        <source>Reason, if you like</source>
        <translation>Motif (facultatif)</translation>
    </message>
    <message>
        <source>The visit then counts in no progression, report or training. Its work is kept.</source>
        <translation>La visite ne comptera dans aucune progression, aucun rapport ni entraînement. Son travail est conservé.</translation>
    </message>
    <message>
        <source>The previous visit was marked as ungradable.</source>
        <translation>La visite précédente a été marquée non évaluable.</translation>
    </message>
    <message>
        <source>&amp;Open the Selected Visit</source>
        <translation>&amp;Ouvrir la visite sélectionnée</translation>
    </message>
    <message>
        <source>Open visit</source>
        <translation>Ouvrir la visite</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>&amp;Visite antérieure</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Later Visit</source>
        <translation>Visite &amp;ultérieure</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Other E&amp;ye</source>
        <translation>&amp;Autre œil</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>All the Patient&apos;s &amp;Visits</source>
        <translation>&amp;Toutes les visites du patient</translation>
    </message>
    <message>
        <source>Approve and &amp;Next</source>
        <translation>Approuver et &amp;continuer</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Approve and next</source>
        <translation>Approuver et continuer</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>App&amp;rouver</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>Mark as &amp;Ungradable…</source>
        <translation>&amp;Marquer comme non évaluable…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Leave for Later and &amp;Go On</source>
        <translation>Remettre à &amp;plus tard et continuer</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;turn to Review</source>
        <translation>R&amp;emettre en relecture</translation>
    </message>
    <message>
        <source>Earlier Versions of the &amp;Work…</source>
        <translation>Versions antérieures du travai&amp;l…</translation>
    </message>
    <message>
        <source>&amp;Move to Another Patient, Eye or Date…</source>
        <translation>&amp;Déplacer vers un autre patient, œil ou date…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>&amp;Choose Series…</source>
        <translation>Choisir les &amp;séries…</translation>
    </message>
    <message>
        <source>Give the &amp;Scale…</source>
        <translation>&amp;Indiquer l’échelle…</translation>
    </message>
    <message>
        <source>Save Aga&amp;in</source>
        <translation>Rée&amp;nregistrer</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Réenregistrer</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Rec&amp;harger</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>unknown</source>
        <comment>an eye</comment>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Trained on simulated eyes.</source>
        <translation>Entraîné sur des yeux simulés.</translation>
    </message>
    <message>
        <source>Trained on patients.</source>
        <translation>Entraîné sur des patients.</translation>
    </message>
    <message>
        <source>Trained on %1 simulated eyes.</source>
        <translation>Entraîné sur %1 yeux simulés.</translation>
    </message>
    <message>
        <source>Trained on %1 eyes of %2 patients.</source>
        <translation>Entraîné sur %1 yeux de %2 patients.</translation>
    </message>
    <message>
        <source>%1 for the growth (uniform growth: %2)</source>
        <translation>%1 pour la croissance (croissance uniforme&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 for the whole lesion</source>
        <translation>%1 pour toute la lésion</translation>
    </message>
    <message>
        <source>Not validated.</source>
        <translation>Non validé.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 held-out simulated eyes, which says nothing about patients.</source>
        <translation>Dice médian de %1 sur %2 yeux simulés de test, ce qui ne dit rien des patients.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 eyes of %3 held-out patients.</source>
        <translation>Dice médian de %1 sur %2 yeux de %3 patients de test.</translation>
    </message>
    <message>
        <source>Eye unknown</source>
        <translation>Œil inconnu</translation>
    </message>
    <message>
        <source>Right eye (OD)</source>
        <translation>Œil droit (OD)</translation>
    </message>
    <message>
        <source>Left eye (OS)</source>
        <translation>Œil gauche (OS)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart-type</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Kurtosis</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Asymétrie</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>FAF lesion</source>
        <translation>Lésion en FAF</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>né(e) le %1</translation>
    </message>
    <message>
        <source>Patient unknown</source>
        <translation>Patient inconnu</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>Date inconnue</translation>
    </message>
    <message>
        <source>One B-scan</source>
        <translation>Un B-scan</translation>
    </message>
    <message>
        <source>%1 B-scans</source>
        <translation>%1 B-scans</translation>
    </message>
    <message>
        <source>%1 B-scans over %2 × %3 mm</source>
        <translation>%1 B-scans sur %2 × %3 mm</translation>
    </message>
    <message>
        <source>scale unknown</source>
        <translation>échelle inconnue</translation>
    </message>
    <message>
        <source>scale from the device</source>
        <translation>échelle de l’appareil</translation>
    </message>
    <message>
        <source>nominal scale</source>
        <translation>échelle nominale</translation>
    </message>
    <message>
        <source>scale given by the user</source>
        <translation>échelle donnée par l’utilisateur</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesurée</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>That score is from OCT alone.</source>
        <translation>Ce score est obtenu avec l’OCT seul.</translation>
    </message>
</context>
<context>
    <name>retinacast::AbstractView</name>
    <message>
        <source>Esc shows all views</source>
        <translation>Échap affiche toutes les vues</translation>
    </message>
</context>
<context>
    <name>retinacast::Approver</name>
    <message>
        <source>The visit is still being analysed. Approve it once you have seen the result.</source>
        <translation>La visite est en cours d’analyse. Approuvez-la après avoir vu le résultat.</translation>
    </message>
    <message>
        <source>The analysis did not finish, so there is nothing to approve. Visit &gt; Reload starts it again.</source>
        <translation>L’analyse n’a pas abouti&#xa0;; il n’y a donc rien à approuver. Visite &gt; Recharger la relance.</translation>
    </message>
    <message>
        <source>The visit was changed again, so it still needs review.</source>
        <translation>La visite a de nouveau été modifiée&#xa0;; elle reste donc à relire.</translation>
    </message>
    <message>
        <source>The previous visit was approved.</source>
        <translation>La visite précédente a été approuvée.</translation>
    </message>
    <message>
        <source>The visit is approved.</source>
        <translation>La visite est approuvée.</translation>
    </message>
</context>
<context>
    <name>retinacast::BScanSeries</name>
    <message>
        <source>Where the B-scans lie</source>
        <translation>Position des B-scans</translation>
    </message>
    <message>
        <source>B-scan</source>
        <translation>B-scan</translation>
    </message>
    <message>
        <source>The first visit&apos;s B-scan</source>
        <translation>B-scan de la première visite</translation>
    </message>
    <message>
        <source>The second visit&apos;s B-scan</source>
        <translation>B-scan de la seconde visite</translation>
    </message>
    <message>
        <source>This eye has no measured scan. Import one.</source>
        <translation>Cet œil n’a aucun scan mesuré. Importez-en un.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Non recalée sur les autres visites</translation>
    </message>
    <message>
        <source>This visit&apos;s scan does not cover the place.</source>
        <translation>Le scan de cette visite ne couvre pas cet endroit.</translation>
    </message>
    <message>
        <source>Loading the scan…</source>
        <translation>Chargement du scan…</translation>
    </message>
    <message>
        <source>B-scan %L1 of %L2</source>
        <translation>B-scan %L1 sur %L2</translation>
    </message>
    <message>
        <source>up to %L1 µm from the line</source>
        <translation>jusqu’à %L1 µm de la ligne</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>Non évaluable&#xa0;: écarté de toutes les cartes et de tous les chiffres.</translation>
    </message>
</context>
<context>
    <name>retinacast::BScanView</name>
    <message>
        <source>B-scan</source>
        <translation>B-scan</translation>
    </message>
    <message>
        <source>B-scan %L1 of %L2</source>
        <translation>B-scan %L1 sur %L2</translation>
    </message>
    <message>
        <source>The file lacks this B-scan.</source>
        <translation>Ce B-scan manque dans le fichier.</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>Non évaluable&#xa0;: écarté de toutes les cartes et de tous les chiffres.</translation>
    </message>
    <message>
        <source>No scale, so no lines. Give one with Visit &gt; Give the Scale.</source>
        <translation>Sans échelle, pas de lignes. Utilisez Visite &gt; Indiquer l’échelle.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
</context>
<context>
    <name>retinacast::CohortPage</name>
    <message>
        <source>Name, ID, variant or treatment</source>
        <translation>Nom, ID, variant ou traitement</translation>
    </message>
    <message>
        <source>Entry criteria</source>
        <translation>Critères d’inclusion</translation>
    </message>
    <message>
        <source>Eyes to show</source>
        <translation>Yeux à afficher</translation>
    </message>
    <message>
        <source>All eyes</source>
        <translation>Tous les yeux</translation>
    </message>
    <message>
        <source>Measured growth has its 95 % interval, and the prognosis its 90 % range.</source>
        <translation>La croissance mesurée a son intervalle à 95 %, et le pronostic sa plage à 90 %.</translation>
    </message>
    <message>
        <source>Eligible or borderline</source>
        <translation>Éligible ou cas limite</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Éligible</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouveau…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Sample size…</source>
        <translation>Taille d’échantillon…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>No entry criteria</source>
        <translation>Aucun critère d’inclusion</translation>
    </message>
    <message>
        <source>Eyes shown: %L1 of %L2</source>
        <translation>Yeux affichés : %L1 sur %L2</translation>
    </message>
    <message>
        <source>Simulated eyes among them: %L1</source>
        <translation>Dont yeux simulés : %L1</translation>
    </message>
    <message>
        <source>Out of date: %L1</source>
        <translation>Périmés : %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::CorrectionBar</name>
    <message>
        <source>Internal limiting membrane</source>
        <translation>Membrane limitante interne</translation>
    </message>
    <message>
        <source>External limiting membrane</source>
        <translation>Membrane limitante externe</translation>
    </message>
    <message>
        <source>Centre of the ellipsoid zone</source>
        <translation>Centre de la zone ellipsoïde</translation>
    </message>
    <message>
        <source>Inner edge of the retinal pigment epithelium</source>
        <translation>Bord interne de l’épithélium pigmentaire rétinien</translation>
    </message>
    <message>
        <source>Outer edge of the RPE and Bruch&apos;s membrane</source>
        <translation>Bord externe de l’EPR et de la membrane de Bruch</translation>
    </message>
    <message>
        <source>Border of choroid and sclera</source>
        <translation>Limite entre choroïde et sclère</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Outil</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Click in any view to move the cursor. The wheel steps through the B-scans, and zooms with Ctrl.</source>
        <translation>Cliquez dans une vue pour déplacer le curseur. La molette parcourt les B-scans et zoome avec Ctrl.</translation>
    </message>
    <message>
        <source>Drag a Line</source>
        <translation>Tirer une ligne</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Take hold of a line and drag it up or down.</source>
        <translation>Saisissez une ligne et tirez-la vers le haut ou le bas.</translation>
    </message>
    <message>
        <source>Redraw a Stretch</source>
        <translation>Retracer un segment</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Retracer</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Choose a line, then draw where it should run.</source>
        <translation>Choisissez une ligne, puis tracez son parcours.</translation>
    </message>
    <message>
        <source>Pin a Line to a Point</source>
        <translation>Fixer une ligne à un point</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixer</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Choose a line, then click a point that it must pass through. It is found again around that point.</source>
        <translation>Choisissez une ligne, puis cliquez sur un point où elle doit passer. Elle est redétectée autour de ce point.</translation>
    </message>
    <message>
        <source>Mark EZ as Lost</source>
        <translation>Marquer l’EZ comme absente</translation>
    </message>
    <message>
        <source>EZ lost</source>
        <translation>Sans EZ</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is lost.</source>
        <translation>Balayez là où la zone ellipsoïde est absente.</translation>
    </message>
    <message>
        <source>Mark EZ as Present</source>
        <translation>Marquer l’EZ comme présente</translation>
    </message>
    <message>
        <source>EZ present</source>
        <translation>Avec EZ</translation>
    </message>
    <message>
        <source>Shift+E</source>
        <translation>Shift+E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is present.</source>
        <translation>Balayez là où la zone ellipsoïde est présente.</translation>
    </message>
    <message>
        <source>Mark RPE as Lost</source>
        <translation>Marquer l’EPR comme absent</translation>
    </message>
    <message>
        <source>RPE lost</source>
        <translation>Sans EPR</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is lost.</source>
        <translation>Balayez là où l’EPR est absent.</translation>
    </message>
    <message>
        <source>Mark RPE as Present</source>
        <translation>Marquer l’EPR comme présent</translation>
    </message>
    <message>
        <source>RPE present</source>
        <translation>Avec EPR</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is present.</source>
        <translation>Balayez là où l’EPR est présent.</translation>
    </message>
    <message>
        <source>Move the Fovea</source>
        <translation>Déplacer la fovéa</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovéa</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea in the en face map or the B-scan.</source>
        <translation>Cliquez sur la fovéa dans la carte en face ou le B-scan.</translation>
    </message>
    <message>
        <source>How far a drag reaches to each side</source>
        <translation>Portée du déplacement de chaque côté</translation>
    </message>
    <message>
        <source>Drag ± </source>
        <translation>Portée ± </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Drag</source>
        <translation>Portée plus large</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Drag</source>
        <translation>Portée plus étroite</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Nudge Up at the Cursor</source>
        <translation>Monter au curseur</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Nudge Down at the Cursor</source>
        <translation>Descendre au curseur</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
</context>
<context>
    <name>retinacast::CoursePlot</name>
    <message>
        <source>The area of each eye over time</source>
        <translation>La surface de chaque œil au fil du temps</translation>
    </message>
    <message>
        <source>Years since the eye&apos;s first compared visit</source>
        <translation>Années depuis la première visite comparée de l’œil</translation>
    </message>
    <message>
        <source>Area, mm², on a root scale</source>
        <translation>Surface, mm², en échelle racine</translation>
    </message>
    <message>
        <source>Dashed or hollow: a lower bound</source>
        <translation>Tirets ou point creux : borne inférieure</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWindow</name>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, choose Sign again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Cliquez sur une image, ou tapez son numéro, pour la corriger. Si toutes sont justes, choisissez de nouveau Signer. H masque les lignes et Échap revient en arrière.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Back to the Tasks</source>
        <translation>&amp;Retour aux tâches</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>&amp;Leave the Desk</source>
        <translation>Quitter le &amp;poste de lecture</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Corrections non enregistrées</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Your last changes to this reading are not in the archive. %1</source>
        <translation>Vos dernières modifications de cette lecture ne sont pas dans l’archive. %1</translation>
    </message>
    <message>
        <source>&amp;Trials…</source>
        <translation>&amp;Essais…</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWork</name>
    <message>
        <source>Opening the task…</source>
        <translation>Ouverture de la tâche…</translation>
    </message>
    <message>
        <source>Your reading is signed.</source>
        <translation>Votre lecture est signée.</translation>
    </message>
    <message>
        <source>Your reading was not signed. %1</source>
        <translation>Votre lecture n’a pas été signée. %1</translation>
    </message>
    <message>
        <source>The measure whose outlines are drawn</source>
        <translation>La mesure dont les contours sont tracés</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Retenir %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>take reading %1</source>
        <translation>retenir la lecture %1</translation>
    </message>
    <message>
        <source>The reading was hidden. Check it, then sign it.</source>
        <translation>La lecture était masquée. Vérifiez-la, puis signez-la.</translation>
    </message>
    <message>
        <source>This reading has no area. Outline it, or sign it as ungradable.</source>
        <translation>Cette lecture n’a pas de surface. Tracez-la, ou signez-la comme non évaluable.</translation>
    </message>
    <message>
        <source>Sign the Reading</source>
        <translation>Signer la lecture</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signer</translation>
    </message>
    <message>
        <source>Your name, %1, the time and this sentence are stored with the reading for good.</source>
        <translation>Votre nom, %1, l’heure et cette phrase sont conservés définitivement avec la lecture.</translation>
    </message>
    <message>
        <source>Why it is ungradable</source>
        <translation>Pourquoi elle est non évaluable</translation>
    </message>
    <message>
        <source>Why you sign again</source>
        <translation>Pourquoi vous signez à nouveau</translation>
    </message>
    <message>
        <source>Give the reason.</source>
        <translation>Indiquez le motif.</translation>
    </message>
    <message>
        <source>Not signed. Every change is saved as you make it.</source>
        <translation>Non signée. Chaque modification est enregistrée aussitôt.</translation>
    </message>
    <message>
        <source>A reading has changed since you decided, so decide again. %1</source>
        <translation>Une lecture a changé depuis votre décision&#xa0;; décidez à nouveau. %1</translation>
    </message>
    <message>
        <source>Your changes count only once you sign again. %1</source>
        <translation>Vos modifications ne comptent qu’une fois signées à nouveau. %1</translation>
    </message>
    <message>
        <source>&amp;Sign the Reading…</source>
        <translation>&amp;Signer la lecture…</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Sign as &amp;Ungradable…</source>
        <translation>Signer comme &amp;non évaluable…</translation>
    </message>
    <message>
        <source>Your S&amp;ignatures</source>
        <translation>&amp;Vos signatures</translation>
    </message>
    <message>
        <source>Your Signatures</source>
        <translation>Vos signatures</translation>
    </message>
    <message>
        <source>The last one counts.</source>
        <translation>La dernière compte.</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Signer…</translation>
    </message>
    <message>
        <source>Ungradable…</source>
        <translation>Non évaluable…</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Œil simulé</translation>
    </message>
    <message>
        <source>Your last change is not saved. It is kept here, and tried again every few seconds. %1</source>
        <translation>Votre dernière modification n’est pas enregistrée. Elle est conservée ici, et l’enregistrement est retenté toutes les quelques secondes. %1</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>OCT volume</source>
        <translation>Volume OCT</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitrage</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Votre lecture</translation>
    </message>
    <message>
        <source>Nothing is waiting for you.</source>
        <translation>Rien ne vous attend.</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>Ouvrir la tâche</translation>
    </message>
    <message>
        <source>The desk of %1</source>
        <translation>Poste de lecture de %1</translation>
    </message>
    <message>
        <source>The archive&apos;s owner has not admitted you as staff, so you see your coded tasks in open trials and nothing else.</source>
        <translation>Le propriétaire de l’archive ne vous a pas admis dans le personnel&#xa0;; vous ne voyez donc que vos tâches codées dans les essais ouverts.</translation>
    </message>
    <message>
        <source>While you grade in an open trial, this archive shows you your coded tasks and nothing else.</source>
        <translation>Tant que vous lisez dans un essai ouvert, cette archive ne vous montre que vos tâches codées.</translation>
    </message>
</context>
<context>
    <name>retinacast::DoubtSheet</name>
    <message>
        <source>Doubtful B-scans: %1 here, %2 to come</source>
        <translation>B-scans douteux&#xa0;: %1 ici, %2 à venir</translation>
    </message>
    <message>
        <source>%1, counted as DDAF</source>
        <translation>%1, comptée comme DDAF</translation>
    </message>
    <message>
        <source>%1, not counted as DDAF</source>
        <translation>%1, non comptée comme DDAF</translation>
    </message>
    <message>
        <source>No region is doubtful.</source>
        <translation>Aucune région n’est douteuse.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1 here, %2 to come</source>
        <translation>Régions douteuses&#xa0;: %1 ici, %2 à venir</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful Region</source>
        <translation>&amp;Région douteuse suivante</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Doubtful places</source>
        <translation>Endroits douteux</translation>
    </message>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, approve again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Cliquez sur une image ou tapez son numéro pour la corriger. Si tout est juste, approuvez de nouveau. H masque les lignes, Échap revient.</translation>
    </message>
</context>
<context>
    <name>retinacast::Doubts</name>
    <message>
        <source>The visit is not approved yet. Check that the vessels match at pair %L1, then approve it.</source>
        <translation>La visite n’est pas encore approuvée. Vérifiez que les vaisseaux coïncident à la paire %L1, puis approuvez-la.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Pair %L1 bends the fit: move it, or delete it with Del.</source>
        <translation>La visite n’est pas encore approuvée. La paire %L1 fausse l’ajustement&#xa0;: déplacez-la, ou supprimez-la avec Suppr.</translation>
    </message>
</context>
<context>
    <name>retinacast::EnFaceView</name>
    <message>
        <source>%1 grey</source>
        <comment>a grey level from 0 to 255</comment>
        <translation>gris %1</translation>
    </message>
    <message>
        <source>Only a volume of parallel B-scans has en face maps.</source>
        <translation>Seul un volume de B-scans parallèles a des cartes en face.</translation>
    </message>
    <message>
        <source>There are no maps without the scan&apos;s scale.</source>
        <translation>Pas de cartes sans l’échelle du scan.</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Détection des couches…</translation>
    </message>
    <message>
        <source>The maps need the layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Les cartes exigent les couches. Choisissez Analyse &gt; Détecter les couches.</translation>
    </message>
    <message>
        <source>En face map</source>
        <translation>Carte en face</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This slab has no thickness map.</source>
        <translation>Cette tranche n’a pas de carte d’épaisseur.</translation>
    </message>
    <message>
        <source>No FAF is registered to this scan.</source>
        <translation>Aucune FAF n’est recalée sur cette OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeSource</name>
    <message>
        <source>Working out the cohort&apos;s figures…</source>
        <translation>Calcul des valeurs de la cohorte…</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeTrend</name>
    <message>
        <source>Rings of growth: %1</source>
        <translation>Anneaux de croissance : %1</translation>
    </message>
    <message>
        <source>Conclusion: %1</source>
        <translation>Conclusion : %1</translation>
    </message>
    <message>
        <source>Visits and area over time: %1</source>
        <translation>Visites et surface dans le temps : %1</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Non recalée sur les autres visites</translation>
    </message>
</context>
<context>
    <name>retinacast::FafEditor</name>
    <message>
        <source>No FAF picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>Pas d’image FAF. Utilisez Fichier &gt; Ajouter une image FAF, ou déposez-la ici.</translation>
    </message>
    <message>
        <source>The FAF has no scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>La FAF n’a pas d’échelle. Utilisez Visite &gt; Indiquer l’échelle.</translation>
    </message>
    <message>
        <source>The FAF is being analysed…</source>
        <translation>Analyse de la FAF…</translation>
    </message>
    <message>
        <source>This needs the scan&apos;s layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Il faut les couches du scan. Choisissez Analyse &gt; Détecter les couches.</translation>
    </message>
    <message>
        <source>The work on the FAF was cancelled. Choose Register Again in the Registration step.</source>
        <translation>Le travail sur la FAF a été annulé. Choisissez Recaler de nouveau à l’étape Recalage.</translation>
    </message>
    <message>
        <source>Proposing the lesion…</source>
        <translation>Proposition de la lésion…</translation>
    </message>
    <message>
        <source>Registering the FAF…</source>
        <translation>Recalage de la FAF…</translation>
    </message>
    <message>
        <source>register again</source>
        <translation>recaler de nouveau</translation>
    </message>
</context>
<context>
    <name>retinacast::FeaturesStep</name>
    <message>
        <source>How bright the slab is on average.</source>
        <translation>La luminosité moyenne de la tranche.</translation>
    </message>
    <message>
        <source>How much the brightness varies with depth: high where bands are distinct.</source>
        <translation>La variation de la luminosité en profondeur&#xa0;: forte là où les bandes sont nettes.</translation>
    </message>
    <message>
        <source>The slab&apos;s brightest pixel: high at an intact bright band or a fleck.</source>
        <translation>Le pixel le plus clair de la tranche&#xa0;: élevé sur une bande claire intacte ou une tache flavimaculée.</translation>
    </message>
    <message>
        <source>The slab&apos;s darkest pixel: high where the dark gaps between bands are filled.</source>
        <translation>Le pixel le plus sombre de la tranche&#xa0;: élevé là où les intervalles sombres entre bandes sont comblés.</translation>
    </message>
    <message>
        <source>The slab&apos;s middle brightness, which a single bright spot does not change.</source>
        <translation>La luminosité médiane de la tranche, qu’un seul point brillant ne change pas.</translation>
    </message>
    <message>
        <source>How much a few pixels stand out from the rest of the slab, bright or dark.</source>
        <translation>À quel point quelques pixels, clairs ou sombres, se détachent du reste de la tranche.</translation>
    </message>
    <message>
        <source>Positive for a few bright pixels in a dark slab, negative for the reverse.</source>
        <translation>Positive pour quelques pixels clairs dans une tranche sombre, négative à l’inverse.</translation>
    </message>
    <message>
        <source>How many different greys the slab holds: low where it is thin or uniform.</source>
        <translation>Le nombre de gris différents dans la tranche&#xa0;: faible là où elle est mince ou uniforme.</translation>
    </message>
    <message>
        <source>The distance between the slab&apos;s two lines: zero where its band is lost.</source>
        <translation>La distance entre les deux lignes de la tranche&#xa0;: nulle là où sa bande a disparu.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner segments.</source>
        <translation>Cette tranche contient les segments internes des photorécepteurs.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; outer segments.</source>
        <translation>Cette tranche contient les segments externes des photorécepteurs.</translation>
    </message>
    <message>
        <source>This slab holds the pigment epithelium and Bruch&apos;s membrane.</source>
        <translation>Cette tranche contient l’épithélium pigmentaire et la membrane de Bruch.</translation>
    </message>
    <message>
        <source>This slab holds the choroid, which is bright where the pigment epithelium is lost.</source>
        <translation>Cette tranche contient la choroïde, claire là où l’épithélium pigmentaire a disparu.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner and outer segments.</source>
        <translation>Cette tranche contient les segments internes et externes des photorécepteurs.</translation>
    </message>
    <message>
        <source>This slab is a thin band along the ellipsoid zone.</source>
        <translation>Cette tranche est une bande mince le long de la zone ellipsoïde.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Descripteurs</translation>
    </message>
    <message>
        <source>In 3&amp;D</source>
        <translation>En 3&amp;D</translation>
    </message>
    <message>
        <source>All &amp;Features of One Slab</source>
        <translation>&amp;Tous les descripteurs d’une tranche</translation>
    </message>
    <message>
        <source>All features of one slab</source>
        <translation>Tous dans une tranche</translation>
    </message>
    <message>
        <source>One Feature in All &amp;Slabs</source>
        <translation>&amp;Un descripteur dans toutes les tranches</translation>
    </message>
    <message>
        <source>One feature in all slabs</source>
        <translation>Un dans toutes les tranches</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>Vue &amp;3D</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>Descripteur &amp;suivant</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>Descripteur &amp;précédent</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Next S&amp;lab</source>
        <translation>T&amp;ranche suivante</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Previous Sla&amp;b</source>
        <translation>Tr&amp;anche précédente</translation>
    </message>
    <message>
        <source>Shift+S</source>
        <translation>Shift+S</translation>
    </message>
</context>
<context>
    <name>retinacast::ForecastPanel</name>
    <message>
        <source>%1 months: %2</source>
        <translation>%1 mois&#xa0;: %2</translation>
    </message>
    <message>
        <source>Likely range: %1 to %2</source>
        <translation>Plage probable&#xa0;: %1 à %2</translation>
    </message>
    <message>
        <source>&amp;Horizon</source>
        <translation>&amp;Horizon</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>Sur l’image</translation>
    </message>
    <message>
        <source>Measured at this visit</source>
        <translation>Mesuré à cette visite</translation>
    </message>
    <message>
        <source>Atrophy forecast</source>
        <translation>Prévision d’atrophie</translation>
    </message>
    <message>
        <source>Fill In the &amp;Growth</source>
        <translation>Re&amp;mplir la croissance</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Show &amp;Outlines Only</source>
        <translation>&amp;Afficher les contours seuls</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contours</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Show the &amp;Probability</source>
        <translation>Afficher la &amp;probabilité</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Show Which Feature &amp;Wins</source>
        <translation>Afficher le &amp;descripteur dominant</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Dominant</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Explain this horizon (%1)</source>
        <translation>Expliquer cet horizon (%1)</translation>
    </message>
    <message>
        <source>Nine in ten of the model&apos;s errors on held-out eyes lay within this range.</source>
        <translation>Neuf erreurs du modèle sur dix, sur les yeux de test, étaient dans cette plage.</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 mois</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>à actualiser</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omise</translation>
    </message>
    <message>
        <source>There is no forecast without the scan&apos;s scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Pas de prévision sans l’échelle du scan. Utilisez Visite &gt; Indiquer l’échelle.</translation>
    </message>
    <message>
        <source>Check the lines, then press Run forecast.</source>
        <translation>Vérifiez les lignes, puis appuyez sur Prévoir.</translation>
    </message>
    <message>
        <source>The lines or the models have changed. Press Run forecast again.</source>
        <translation>Les lignes ou les modèles ont changé. Appuyez de nouveau sur Prévoir.</translation>
    </message>
</context>
<context>
    <name>retinacast::ForecastStep</name>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>&amp;Features in Use</source>
        <translation>Descripteurs &amp;utilisés</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>à actualiser</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omise</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 mois</translation>
    </message>
</context>
<context>
    <name>retinacast::FormDialog</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>retinacast::FundusView</name>
    <message>
        <source>Not from the day of the scan.</source>
        <translation>Pas du jour du scan.</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Image de repérage</translation>
    </message>
    <message>
        <source>The file does not say where the scan lies.</source>
        <translation>Le fichier n’indique pas où se situe le scan.</translation>
    </message>
    <message>
        <source>FAF · %1</source>
        <translation>FAF · %1</translation>
    </message>
    <message>
        <source>Fundus picture</source>
        <translation>Image du fond d’œil</translation>
    </message>
    <message>
        <source>No fundus picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>Pas d’image du fond d’œil. Utilisez Fichier &gt; Ajouter une image FAF, ou déposez-la ici.</translation>
    </message>
</context>
<context>
    <name>retinacast::GradingBar</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Outil</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Étendre</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Press on a dark patch. Drag to the right to take in lighter pixels, and to the left to shut them out.</source>
        <translation>Appuyez sur une plage sombre. Glissez à droite pour inclure des pixels plus clairs, à gauche pour les exclure.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Paint with the chosen grade. The keys [ and ] change the size.</source>
        <translation>Peignez avec le grade choisi. Les touches [ et ] changent la taille.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Paint over what is no lesion. The keys [ and ] change the size.</source>
        <translation>Effacez ce qui n’est pas une lésion. Les touches [ et ] changent la taille.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Return</translation>
    </message>
    <message>
        <source>Remove takes away a false region and Grow adds a missed one. H hides the outlines. The dotted one is the disc.</source>
        <translation>Retirer enlève une fausse région et Étendre en ajoute une oubliée. H masque les contours. Le pointillé est la papille.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Click a region or a blocking line to remove it.</source>
        <translation>Cliquez sur une région ou une barrière pour la retirer.</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Reclasser</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Click a region to switch it between DDAF and QDAF, or a dashed one to count it as DDAF.</source>
        <translation>Cliquez sur une région pour alterner entre DDAF et QDAF, ou sur une région en tirets pour la compter comme DDAF.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Click a few places on the edge; the line follows it. The first one or Enter fills; Backspace goes back.</source>
        <translation>Cliquez sur quelques points du bord&#xa0;; la ligne le suit. Le premier ou Entrée remplit&#xa0;; Retour arrière recule.</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Click corners, or drag to draw. The first corner or Enter fills; Backspace goes back.</source>
        <translation>Cliquez sur les sommets ou glissez pour tracer. Le premier ou Entrée remplit&#xa0;; Retour arrière recule.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Drag a line right across a dark bridge. Grow, Remove and Regrade stop at it.</source>
        <translation>Tracez une ligne à travers tout un pont sombre. Étendre, Retirer et Reclasser s’y arrêtent.</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovéa</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea. The ETDRS fields and the distance to it follow.</source>
        <translation>Cliquez sur la fovéa. Les secteurs ETDRS et la distance à celle-ci suivent.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Papille</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Click the middle of the disc, or drag from there to its edge. If none is in view, click far beside the picture.</source>
        <translation>Cliquez au centre de la papille, ou glissez de là jusqu’à son bord. Si elle est hors champ, cliquez loin à côté de l’image.</translation>
    </message>
    <message>
        <source>Fill the Outline</source>
        <translation>Remplir le contour</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take Back the Last Corner</source>
        <translation>Annuler le dernier sommet</translation>
    </message>
    <message>
        <source>Remove All Regions</source>
        <translation>Retirer toutes les régions</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>remove all regions</source>
        <translation>retirer toutes les régions</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Put the Fovea and the Disc Back</source>
        <translation>Rétablir la fovéa et la papille</translation>
    </message>
    <message>
        <source>put the fovea and the disc back</source>
        <translation>rétablir la fovéa et la papille</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>Mark definitely decreased autofluorescence</source>
        <translation>Marquer l’autofluorescence nettement diminuée</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Mark questionably decreased autofluorescence</source>
        <translation>Marquer l’autofluorescence possiblement diminuée</translation>
    </message>
    <message>
        <source>Width of the brush and the eraser</source>
        <translation>Largeur du pinceau et de la gomme</translation>
    </message>
    <message>
        <source>Brush </source>
        <translation>Pinceau </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Pinceau plus large</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Pinceau plus fin</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
</context>
<context>
    <name>retinacast::GrowthPicture</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Carte de descripteur</translation>
    </message>
    <message>
        <source>Whole fundus picture</source>
        <translation>Image entière du fond d’œil</translation>
    </message>
    <message>
        <source>The dotted forecast is out of date.</source>
        <translation>La prévision en pointillé est périmée.</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>100 %</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>%1 today</source>
        <translation>%1 aujourd’hui</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 mois</translation>
    </message>
</context>
<context>
    <name>retinacast::GuidePage</name>
    <message>
        <source>This page is missing. Install Retinacast again.</source>
        <translation>Cette page est absente. Réinstallez Retinacast.</translation>
    </message>
</context>
<context>
    <name>retinacast::HindsightPanel</name>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Growth Dice</source>
        <translation>Dice croiss.</translation>
    </message>
    <message>
        <source>Error, mm²</source>
        <translation>Erreur, mm²</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Croissance uniforme</translation>
    </message>
    <message>
        <source>Prognosis at this visit</source>
        <translation>Pronostic à cette visite</translation>
    </message>
    <message>
        <source>Looking for follow-up visits…</source>
        <translation>Recherche des visites de suivi…</translation>
    </message>
    <message>
        <source>Against the visit of %1</source>
        <translation>Face à la visite du %1</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s DDAF.</source>
        <translation>La ligne en tirets est la DDAF de cette visite.</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s RPE loss.</source>
        <translation>La ligne en tirets est la perte d’EPR de cette visite.</translation>
    </message>
    <message>
        <source>The areas are estimates.</source>
        <translation>Les surfaces sont des estimations.</translation>
    </message>
    <message>
        <source>The two lesions are not both approved.</source>
        <translation>Les deux lésions ne sont pas toutes deux approuvées.</translation>
    </message>
    <message>
        <source>Both visits cover %1 % of the forecast.</source>
        <translation>Les deux visites couvrent %1 % de la prévision.</translation>
    </message>
    <message>
        <source>The model was trained on this scan, so its score is too good.</source>
        <translation>Le modèle a été entraîné sur ce scan&#xa0;; son score est donc trop bon.</translation>
    </message>
</context>
<context>
    <name>retinacast::HistoryLoader</name>
    <message>
        <source>Open a visit from the list of patients.</source>
        <translation>Ouvrez une visite depuis la liste des patients.</translation>
    </message>
    <message>
        <source>The last change is not in the archive, so its figures would be out of date. %1</source>
        <translation>La dernière modification n’est pas dans l’archive&#xa0;; ses chiffres seraient donc périmés. %1</translation>
    </message>
    <message>
        <source>Comparing the visits was stopped.</source>
        <translation>La comparaison des visites a été arrêtée.</translation>
    </message>
    <message>
        <source>Measuring and comparing this patient&apos;s visits…</source>
        <translation>Mesure et comparaison des visites de ce patient…</translation>
    </message>
    <message>
        <source>No visit of this patient can be measured.</source>
        <translation>Aucune visite de ce patient ne peut être mesurée.</translation>
    </message>
    <message>
        <source>The patient&apos;s figures have changed. Look at the report again, then repeat this.</source>
        <translation>Les chiffres du patient ont changé. Relisez le rapport, puis recommencez.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparaison des visites</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Réessayer</translation>
    </message>
</context>
<context>
    <name>retinacast::Home</name>
    <message>
        <source>The archive&apos;s lists</source>
        <translation>Les listes de l’archive</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Liste de travail</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Cohorte</translation>
    </message>
    <message>
        <source>The example is a simulated patient. Nothing that you open leaves this computer.</source>
        <translation>L’exemple est un patient simulé. Rien de ce que vous ouvrez ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Worklist (%L1)</source>
        <translation>Liste de travail (%L1)</translation>
    </message>
    <message>
        <source>The archive is empty. Drop OCT scans and FAF pictures here: files or folders, just as the scanner gave them.</source>
        <translation>L’archive est vide. Déposez ici des scans OCT et des images FAF&#xa0;: fichiers ou dossiers, tels que l’appareil les fournit.</translation>
    </message>
    <message>
        <source>Drop an OCT scan here: a file or a folder, just as the scanner gave it. It will not be stored.</source>
        <translation>Déposez ici un scan OCT&#xa0;: un fichier ou un dossier, tel que l’appareil le fournit. Il ne sera pas conservé.</translation>
    </message>
</context>
<context>
    <name>retinacast::ImageView</name>
    <message>
        <source>Window %L1, level %L2</source>
        <translation>Fenêtre %L1, niveau %L2</translation>
    </message>
    <message>
        <source>Arrows drag · Space lets go</source>
        <translation>Les flèches glissent · Espace relâche</translation>
    </message>
    <message>
        <source>Arrows move · Space presses · Esc</source>
        <translation>Les flèches déplacent · Espace appuie · Échap</translation>
    </message>
</context>
<context>
    <name>retinacast::Intake</name>
    <message>
        <source>The import was stopped. What it had finished is in the archive; import the same files again for the rest.</source>
        <translation>L’import a été arrêté. Ce qui était terminé est dans l’archive&#xa0;; réimportez les mêmes fichiers pour le reste.</translation>
    </message>
    <message>
        <source>An import is running. Wait for it, and then import these files.</source>
        <translation>Un import est en cours. Attendez sa fin, puis importez ces fichiers.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>The import broke off. %1 What it had finished is in the archive; mend that, and import the same files again.</source>
        <translation>L’import s’est interrompu. %1 Ce qui était terminé est dans l’archive&#xa0;; corrigez la cause et réimportez les mêmes fichiers.</translation>
    </message>
    <message>
        <source>Series imported: %L1. In the archive already: %L2. Left out: %L3.</source>
        <translation>Séries importées&#xa0;: %L1. Déjà dans l’archive&#xa0;: %L2. Écartées&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Not Everything Was Imported</source>
        <translation>Tout n’a pas été importé</translation>
    </message>
    <message>
        <source>Analysing new visits…</source>
        <translation>Analyse des nouvelles visites…</translation>
    </message>
    <message>
        <source>Every visit is analysed already.</source>
        <translation>Toutes les visites sont déjà analysées.</translation>
    </message>
    <message>
        <source>Visits analysed: %L1.</source>
        <translation>Visites analysées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Visits that could not be analysed: %L1. The worklist says why.</source>
        <translation>Visites impossibles à analyser&#xa0;: %L1. La liste de travail dit pourquoi.</translation>
    </message>
</context>
<context>
    <name>retinacast::IntakeDialog</name>
    <message>
        <source>Choose What to Import</source>
        <translation>Choisir quoi importer</translation>
    </message>
    <message>
        <source>Choose What to Open</source>
        <translation>Choisir quoi ouvrir</translation>
    </message>
    <message>
        <source>What is ticked is copied into the archive. Your files stay as they are, and what the archive has already is not added twice.</source>
        <translation>Ce qui est coché est copié dans l’archive. Vos fichiers restent intacts, et ce que l’archive contient déjà n’est pas ajouté deux fois.</translation>
    </message>
    <message>
        <source>What was skipped, and why</source>
        <translation>Ce qui a été ignoré, et pourquoi</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tick a scan, a FAF picture, or one of each.</source>
        <translation>Cochez un scan, une image FAF ou un de chaque.</translation>
    </message>
    <message>
        <source>What has a question mark is proposed, from the names and the side of the disc. Check it: going on confirms it.</source>
        <translation>Ce qui porte un point d’interrogation est proposé d’après les noms et le côté de la papille. Vérifiez-le : continuer le confirme.</translation>
    </message>
    <message>
        <source>Series without an eye, a date or a scale: %L1. Select one or several to fill that in, or do it later in the Visit menu.</source>
        <translation>Séries sans œil, date ou échelle : %L1. Sélectionnez-en une ou plusieurs pour compléter, ou faites-le plus tard dans le menu Visite.</translation>
    </message>
    <message>
        <source>Add to the Open Scan</source>
        <translation>Ajouter au scan ouvert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Tick what you want to import.</source>
        <translation>Cochez ce que vous voulez importer.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n Series</source>
        <translation>
            <numerusform>Importer %n série</numerusform>
            <numerusform>Importer %n séries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkDesk</name>
    <message>
        <source>Each number should mark the same branching in both pictures. Drag a point to correct it, or nudge it with the arrow keys. Click to add a pair, then check its other point.</source>
        <translation>Chaque numéro doit marquer la même bifurcation dans les deux images. Corrigez un point en le glissant ou avec les flèches. Cliquez pour ajouter une paire, puis vérifiez son autre point.</translation>
    </message>
    <message>
        <source>&amp;Check the Fit</source>
        <translation>&amp;Vérifier l’ajustement</translation>
    </message>
    <message>
        <source>Check:</source>
        <translation>Vérifier&#xa0;:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Alternance</translation>
    </message>
    <message>
        <source>Vessels</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>&amp;Next Landmark</source>
        <translation>&amp;Repère suivant</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Landmark</source>
        <translation>Repère &amp;précédent</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Nudge in the &amp;Other Picture</source>
        <translation>&amp;Ajuster dans l’autre image</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Delete the Landmark</source>
        <translation>&amp;Supprimer le repère</translation>
    </message>
    <message>
        <source>Delete pair</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Snap to Branchings</source>
        <translation>Aimanter aux &amp;bifurcations</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Snap to branchings</source>
        <translation>Aimanter</translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkEditor</name>
    <message>
        <source>add landmark %1</source>
        <translation>ajouter le repère %1</translation>
    </message>
    <message>
        <source>move landmark %1</source>
        <translation>déplacer le repère %1</translation>
    </message>
    <message>
        <source>nudge landmark %1</source>
        <translation>ajuster le repère %1</translation>
    </message>
    <message>
        <source>delete landmark %1</source>
        <translation>supprimer le repère %1</translation>
    </message>
    <message>
        <source>approve the registration</source>
        <translation>approuver le recalage</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>retirer l’approbation</translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkPanel</name>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Sans la paire</translation>
    </message>
    <message>
        <source>How far the fit puts the two points of the pair apart</source>
        <translation>Écart que l’ajustement laisse entre les deux points de la paire</translation>
    </message>
    <message>
        <source>The same for the fit of all the other pairs</source>
        <translation>De même pour l’ajustement de toutes les autres paires</translation>
    </message>
    <message>
        <source>Pair %L1 lies %2 from where the others put it.</source>
        <translation>La paire %L1 est à %2 de là où les autres la placent.</translation>
    </message>
    <message>
        <source>Shift from one pair.</source>
        <translation>Translation d’après une paire.</translation>
    </message>
    <message>
        <source>Turn, scale and shift.</source>
        <translation>Rotation, échelle et translation.</translation>
    </message>
    <message>
        <source>Affine fit.</source>
        <translation>Ajustement affine.</translation>
    </message>
    <message>
        <source>%1 Residual %2; leave-one-out error %3.</source>
        <translation>%1 Résidu %2&#xa0;; erreur en validation croisée %3.</translation>
    </message>
    <message>
        <source>outlier %L1</source>
        <translation>aberrante %L1</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkView</name>
    <message>
        <source>The scan&apos;s picture with its landmarks</source>
        <translation>L’image du scan avec ses repères</translation>
    </message>
    <message>
        <source>The FAF with its landmarks</source>
        <translation>La FAF avec ses repères</translation>
    </message>
    <message>
        <source>A picture with its landmarks</source>
        <translation>Une image avec ses repères</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>Loupe</translation>
    </message>
    <message>
        <source>OCT, mean from ELM to Bruch&apos;s membrane</source>
        <translation>OCT, moyenne de l’ELM à la membrane de Bruch</translation>
    </message>
    <message>
        <source>OCT localizer</source>
        <translation>Image de repérage de l’OCT</translation>
    </message>
</context>
<context>
    <name>retinacast::LayersStep</name>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message numerus="yes">
        <source>%n to review</source>
        <translation>
            <numerusform>%n à relire</numerusform>
            <numerusform>%n à relire</numerusform>
        </translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>à approuver</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Carte de descripteur</translation>
    </message>
    <message>
        <source>Show the &amp;FAF in Place of the Map</source>
        <translation>Afficher la &amp;FAF à la place de la carte</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>B-scan</source>
        <translation>B-scan</translation>
    </message>
    <message>
        <source>Measured on the OCT</source>
        <translation>Mesuré sur l’OCT</translation>
    </message>
    <message>
        <source>Show EZ Loss on the Map</source>
        <translation>Afficher la perte d’EZ sur la carte</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>Show RPE Loss on the Map</source>
        <translation>Afficher la perte d’EPR sur la carte</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>Central thickness</source>
        <translation>Épaisseur centrale</translation>
    </message>
    <message>
        <source>Show the &amp;Device&apos;s Lines</source>
        <translation>&amp;Afficher les lignes de l’appareil</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Adopt Them in This B-scan</source>
        <translation>Les adopter dans ce B-scan</translation>
    </message>
    <message>
        <source>Adopt Them in All B-scans</source>
        <translation>Les adopter dans tous les B-scans</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Adopt here</source>
        <translation>Adopter ici</translation>
    </message>
    <message>
        <source>Adopt all</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>The device&apos;s lines</source>
        <translation>Les lignes de l’appareil</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
</context>
<context>
    <name>retinacast::LesionPanel</name>
    <message>
        <source>Areas by ETDRS field</source>
        <translation>Surfaces par secteur ETDRS</translation>
    </message>
    <message>
        <source>ETDRS, mm²</source>
        <translation>ETDRS, mm²</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>How much of the field the picture shows</source>
        <translation>Part du secteur que montre l’image</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>any</source>
        <translation>toute</translation>
    </message>
    <message>
        <source>change the least darkness</source>
        <translation>modifier la noirceur minimale</translation>
    </message>
    <message>
        <source>DDAF </source>
        <translation>DDAF </translation>
    </message>
    <message>
        <source>The least darkness of DDAF; the vessels or the disc are 100 %</source>
        <translation>Noirceur minimale de la DDAF&#xa0;; les vaisseaux ou la papille valent 100 %</translation>
    </message>
    <message>
        <source>QDAF </source>
        <translation>QDAF </translation>
    </message>
    <message>
        <source>The least darkness of QDAF; healthy retina is 0 %</source>
        <translation>Noirceur minimale de la QDAF&#xa0;; la rétine saine vaut 0 %</translation>
    </message>
    <message>
        <source>Least darkness of a region, at all visits of this eye:</source>
        <translation>Noirceur minimale d’une plage, à toutes les visites de cet œil :</translation>
    </message>
    <message>
        <source>&amp;Propose Again</source>
        <translation>&amp;Proposer de nouveau</translation>
    </message>
    <message>
        <source>propose the lesion</source>
        <translation>proposer la lésion</translation>
    </message>
    <message>
        <source>Propose again</source>
        <translation>Reproposer</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>This outline is approved. A new proposal takes its place and needs approval. The archive keeps the approved one under Visit &gt; Earlier Versions of the Work.</source>
        <translation>Ce contour est approuvé. Une nouvelle proposition le remplace et doit être approuvée. L’archive garde le contour approuvé sous Visite &gt; Versions antérieures du travail.</translation>
    </message>
    <message>
        <source>Outline by &amp;Hand</source>
        <translation>&amp;Délimiter à la main</translation>
    </message>
    <message>
        <source>outline by hand</source>
        <translation>délimiter à la main</translation>
    </message>
    <message>
        <source>Outline by hand</source>
        <translation>Délimiter à la main</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Votre lecture</translation>
    </message>
    <message>
        <source>The fovea is carried over from the scan of another visit.</source>
        <translation>La fovéa est reprise de l’OCT d’une autre visite.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the edge of what can be judged.</source>
        <translation>≥ signale une borne inférieure : la lésion atteint le bord de ce qui peut être jugé.</translation>
    </message>
    <message>
        <source>&amp;Approve the Lesion</source>
        <translation>Approuver la &amp;lésion</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>approve the lesion</source>
        <translation>approuver la lésion</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>retirer l’approbation</translation>
    </message>
    <message>
        <source>&amp;Save Mask…</source>
        <translation>&amp;Enregistrer le masque…</translation>
    </message>
    <message>
        <source>&amp;Load Mask…</source>
        <translation>&amp;Charger un masque…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>The fovea was not found, so there are no ETDRS fields. Place it with F.</source>
        <translation>La fovéa n’a pas été trouvée&#xa0;; il n’y a donc pas de secteurs ETDRS. Placez-la avec F.</translation>
    </message>
    <message>
        <source>The fovea was placed by hand.</source>
        <translation>La fovéa a été placée à la main.</translation>
    </message>
    <message>
        <source>The fovea and the fields rest on a registration that is not approved.</source>
        <translation>La fovéa et les secteurs reposent sur un recalage non approuvé.</translation>
    </message>
    <message>
        <source>The scale is nominal, so all figures are estimates.</source>
        <translation>L’échelle est nominale&#xa0;; tous les chiffres sont donc des estimations.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Sup. interne</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Nasal interne</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Inf. interne</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Temp. interne</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Sup. externe</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Nasal externe</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Inf. externe</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Temp. externe</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>retinacast::LesionStep</name>
    <message>
        <source>Lesion</source>
        <translation>Lésion</translation>
    </message>
    <message>
        <source>Show the &amp;ETDRS Grid</source>
        <translation>&amp;Afficher la grille ETDRS</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Show the &amp;Flecks</source>
        <translation>Afficher les &amp;taches</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>non évaluée</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>à approuver</translation>
    </message>
</context>
<context>
    <name>retinacast::LineEditor</name>
    <message>
        <source>pin %1</source>
        <translation>fixer %1</translation>
    </message>
    <message>
        <source>carry %1 to the neighbours</source>
        <translation>propager %1 aux voisins</translation>
    </message>
    <message>
        <source>Correcting…</source>
        <translation>Correction…</translation>
    </message>
    <message>
        <source>Nothing changed: the lines were there already, or found no match.</source>
        <translation>Rien n’a changé&#xa0;: les lignes y étaient déjà, ou n’ont pas trouvé de correspondance.</translation>
    </message>
    <message>
        <source>nudge %1</source>
        <translation>ajuster %1</translation>
    </message>
    <message>
        <source>accept B-scan %1</source>
        <translation>accepter le B-scan %1</translation>
    </message>
    <message>
        <source>mark B-scan %1 as ungradable</source>
        <translation>marquer le B-scan %1 comme non évaluable</translation>
    </message>
    <message>
        <source>mark B-scan %1 as gradable</source>
        <translation>marquer le B-scan %1 comme évaluable</translation>
    </message>
    <message>
        <source>adopt the device&apos;s lines</source>
        <translation>adopter les lignes de l’appareil</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>déplacer la fovéa</translation>
    </message>
    <message>
        <source>No B-scan is doubtful.</source>
        <translation>Aucun B-scan n’est douteux.</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>tirer %1</translation>
    </message>
    <message>
        <source>redraw %1</source>
        <translation>retracer %1</translation>
    </message>
    <message>
        <source>mark the %1 as lost</source>
        <translation>marquer l’absence d’%1</translation>
    </message>
    <message>
        <source>mark the %1 as present</source>
        <translation>marquer la présence d’%1</translation>
    </message>
    <message>
        <source>EZ</source>
        <translation>EZ</translation>
    </message>
    <message>
        <source>RPE</source>
        <translation>EPR</translation>
    </message>
</context>
<context>
    <name>retinacast::LogPage</name>
    <message>
        <source>Changes, newest first</source>
        <translation>Modifications, les plus récentes d’abord</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visite</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>All changes for %1</source>
        <translation>Toutes les modifications pour %1</translation>
    </message>
    <message>
        <source>All changes in this archive, by anyone</source>
        <translation>Toutes les modifications de cette archive, par quiconque</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Rien n’a encore été modifié.</translation>
    </message>
</context>
<context>
    <name>retinacast::LossCurve</name>
    <message>
        <source>Loss curve</source>
        <translation>Courbe de perte</translation>
    </message>
    <message>
        <source>Loss %L1 at step %L2 of %L3</source>
        <translation>Perte %L1 au pas %L2 sur %L3</translation>
    </message>
    <message>
        <source>The loss is drawn here while a model is trained.</source>
        <translation>La perte est tracée ici pendant l’entraînement d’un modèle.</translation>
    </message>
</context>
<context>
    <name>retinacast::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>A&amp;rchive</source>
        <translation>A&amp;rchive</translation>
    </message>
    <message>
        <source>&amp;Patient</source>
        <translation>&amp;Patient</translation>
    </message>
    <message>
        <source>V&amp;isit</source>
        <translation>&amp;Visite</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>The archive could not be opened. %1</source>
        <translation>L’archive n’a pas pu être ouverte. %1</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Importer des fichiers</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Importer des fichiers…</translation>
    </message>
    <message>
        <source>I&amp;mport Folder…</source>
        <translation>Importer un &amp;dossier…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Importer un dossier</translation>
    </message>
    <message>
        <source>Import folder…</source>
        <translation>Importer un dossier…</translation>
    </message>
    <message>
        <source>&amp;Add FAF Picture…</source>
        <translation>&amp;Ajouter une image FAF…</translation>
    </message>
    <message>
        <source>Add FAF Picture</source>
        <translation>Ajouter une image FAF</translation>
    </message>
    <message>
        <source>Add the E&amp;xample Patient</source>
        <translation>Ajouter le patient d’&amp;exemple</translation>
    </message>
    <message>
        <source>Add the example patient</source>
        <translation>Ajouter le patient d’exemple</translation>
    </message>
    <message>
        <source>&amp;Open Files Without Importing…</source>
        <translation>&amp;Ouvrir des fichiers sans importer…</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>Ouvrir des fichiers</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Open &amp;Folder Without Importing…</source>
        <translation>Ouvrir un dossier &amp;sans importer…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>O&amp;uvrir l’exemple</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Ouvrir l’exemple</translation>
    </message>
    <message>
        <source>Import the Open Sca&amp;n</source>
        <translation>I&amp;mporter le scan ouvert</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>&amp;Save Lines…</source>
        <translation>Enregistrer les &amp;lignes…</translation>
    </message>
    <message>
        <source>&amp;Load Lines…</source>
        <translation>&amp;Charger des lignes…</translation>
    </message>
    <message>
        <source>Export This Scan&apos;s &amp;PDF…</source>
        <translation>Exporter le &amp;PDF de ce scan…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Exporter en PDF…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>E&amp;xporter les données…</translation>
    </message>
    <message>
        <source>&amp;Close and Go Back</source>
        <translation>&amp;Fermer et revenir</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Find &amp;Layers</source>
        <translation>&amp;Détecter les couches</translation>
    </message>
    <message>
        <source>&amp;Run Forecast</source>
        <translation>&amp;Calculer la prévision</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run forecast</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modèles…</translation>
    </message>
    <message>
        <source>&amp;Train Models…</source>
        <translation>&amp;Entraîner des modèles…</translation>
    </message>
    <message>
        <source>The report is still being written. Wait for it, or cancel it, and then quit.</source>
        <translation>Le rapport est en cours d’écriture. Attendez ou annulez, puis quittez.</translation>
    </message>
    <message>
        <source>A model is being trained. Stop that in Analysis &gt; Train Models, and then quit.</source>
        <translation>Un modèle est en cours d’entraînement. Arrêtez-le dans Analyse &gt; Entraîner des modèles, puis quittez.</translation>
    </message>
    <message>
        <source>The report is still being sent. Wait for it, or cancel it, and then quit.</source>
        <translation>Le rapport est en cours d’envoi. Attendez ou annulez, puis quittez.</translation>
    </message>
    <message>
        <source>The archive is still being worked on. Wait for that, or cancel it, and then quit.</source>
        <translation>Un travail est en cours sur l’archive. Attendez ou annulez, puis quittez.</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchDialog</name>
    <message>
        <source>The picture at the left</source>
        <translation>L&apos;image de gauche</translation>
    </message>
    <message>
        <source>The picture at the right</source>
        <translation>L&apos;image de droite</translation>
    </message>
    <message>
        <source>Registration between visits</source>
        <translation>Recalage entre visites</translation>
    </message>
    <message>
        <source>&amp;Landmarks</source>
        <translation>&amp;Repères</translation>
    </message>
    <message>
        <source>FAF · %1</source>
        <translation>FAF · %1</translation>
    </message>
    <message>
        <source>OCT · %1</source>
        <translation>OCT · %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Give Up the Landmarks</source>
        <translation>Abandonner les repères</translation>
    </message>
    <message>
        <source>Use the program&apos;s match</source>
        <translation>Utiliser le recalage du programme</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Each change is saved at once, and outranks the program&apos;s match.</source>
        <translation>Chaque modification est enregistrée aussitôt et prime sur le recalage du programme.</translation>
    </message>
    <message>
        <source>Choose pictures of two different visits.</source>
        <translation>Choisissez des images de deux visites différentes.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparaison des visites</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchRepair</name>
    <message>
        <source>%1, %2: the open visit.</source>
        <translation>%1, %2&#xa0;: la visite ouverte.</translation>
    </message>
    <message>
        <source>Visits left out: %1. %2</source>
        <translation>Visites écartées&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Place Landmarks…</source>
        <translation>Placer des repères…</translation>
    </message>
    <message>
        <source>%1, %2: not registered to the other visits. %3</source>
        <translation>%1, %2 : non recalée sur les autres visites. %3</translation>
    </message>
    <message>
        <source>This eye has no other visit to register it to.</source>
        <translation>Cet œil n&apos;a pas d&apos;autre visite sur laquelle recaler.</translation>
    </message>
</context>
<context>
    <name>retinacast::MemberGrid</name>
    <message>
        <source>With a forecast, each feature&apos;s part in it is shown here.</source>
        <translation>Avec une prévision, la part de chaque descripteur s’affiche ici.</translation>
    </message>
    <message>
        <source>Each feature&apos;s map of the %1 slab, the atrophy that it alone predicts, and its share of the growth.</source>
        <translation>Par descripteur : sa carte de la tranche %1, l’atrophie qu’il prévoit seul et sa part de la croissance.</translation>
    </message>
    <message>
        <source>Use %1 in the forecast</source>
        <translation>Utiliser %1 dans la prévision</translation>
    </message>
    <message>
        <source>%1: map</source>
        <translation>%1&#xa0;: carte</translation>
    </message>
    <message>
        <source>%1: activation</source>
        <translation>%1&#xa0;: activation</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>retinacast::ModelDialog</name>
    <message>
        <source>Models in use</source>
        <translation>Modèles utilisés</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>La fiche du modèle</translation>
    </message>
    <message>
        <source>Use the Bundled Models</source>
        <translation>Utiliser les modèles fournis</translation>
    </message>
    <message>
        <source>Forecast Models</source>
        <translation>Modèles de prévision</translation>
    </message>
    <message>
        <source>Import Other Models…</source>
        <translation>Importer d’autres modèles…</translation>
    </message>
    <message>
        <source>Choose One Model for Each Horizon</source>
        <translation>Choisir un modèle par horizon</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modèles (*.safetensors)</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab and the FAF lesion</source>
        <translation>%1 mois, d’après la tranche %2 et la lésion en FAF</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab</source>
        <translation>%1 mois, d’après la tranche %2</translation>
    </message>
    <message>
        <source>These are the bundled models.</source>
        <translation>Ce sont les modèles fournis.</translation>
    </message>
    <message>
        <source>These models are from %1.</source>
        <translation>Ces modèles proviennent de %1.</translation>
    </message>
    <message>
        <source>They run on: %1.</source>
        <translation>Ils s’exécutent sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Members, of width %1: %2.</source>
        <translation>Membres, de largeur %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>retinacast::Navigator</name>
    <message>
        <source>Someone else has changed this visit. Choose Visit &gt; Reload before you go on.</source>
        <translation>Quelqu’un d’autre a modifié cette visite. Choisissez Visite &gt; Recharger avant de continuer.</translation>
    </message>
    <message>
        <source>Someone else has moved or deleted this visit. Look for it in the list of patients.</source>
        <translation>Quelqu’un d’autre a déplacé ou supprimé cette visite. Cherchez-la dans la liste des patients.</translation>
    </message>
    <message>
        <source>This visit has neither a scan nor a FAF picture. If one of its pictures is a FAF, say so with Visit &gt; Choose Series.</source>
        <translation>Cette visite n’a ni scan ni image FAF. Si l’une de ses images est une FAF, indiquez-le par Visite &gt; Choisir les séries.</translation>
    </message>
    <message>
        <source>Opening the visit…</source>
        <translation>Ouverture de la visite…</translation>
    </message>
    <message>
        <source>This visit is marked as ungradable, so it counts nowhere. Visit &gt; Return to Review undoes that.</source>
        <translation>Cette visite est marquée non évaluable et ne compte nulle part. Visite &gt; Remettre en relecture annule cela.</translation>
    </message>
    <message>
        <source>Without its eye and date, this visit is left out of the progression. Give them with Visit &gt; Move.</source>
        <translation>Sans œil ni date, cette visite est écartée de la progression. Indiquez-les par Visite &gt; Déplacer.</translation>
    </message>
    <message>
        <source>Nothing can be measured without a scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Rien ne peut être mesuré sans échelle. Utilisez Visite &gt; Indiquer l’échelle.</translation>
    </message>
    <message>
        <source>This patient has no scan and no FAF picture. Add some with File &gt; Import Files.</source>
        <translation>Ce patient n’a ni scan ni image FAF. Utilisez Fichier &gt; Importer des fichiers.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s first visit.</source>
        <translation>C’est la première visite de cet œil.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s latest visit.</source>
        <translation>C’est la dernière visite de cet œil.</translation>
    </message>
    <message>
        <source>The archive has no visit of the other eye.</source>
        <translation>L’archive n’a aucune visite de l’autre œil.</translation>
    </message>
</context>
<context>
    <name>retinacast::Opener</name>
    <message>
        <source>Looking through the files…</source>
        <translation>Examen des fichiers…</translation>
    </message>
    <message>
        <source>Reading the scan…</source>
        <translation>Lecture du scan…</translation>
    </message>
</context>
<context>
    <name>retinacast::PairCounter</name>
    <message>
        <source>Counting the pairs…</source>
        <translation>Comptage des paires…</translation>
    </message>
    <message>
        <source>%1 months: pairs %L2, eyes %L3, patients %L4</source>
        <translation>%1 mois : paires %L2, yeux %L3, patients %L4</translation>
    </message>
    <message>
        <source>A pair is a scan and its follow-up. Training names and leaves out those whose pictures prove unsuitable.</source>
        <translation>Une paire est un scan et son suivi. L’entraînement signale et écarte celles dont les images se révèlent inadaptées.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientChooser</name>
    <message>
        <source>A patient who is in the archive</source>
        <translation>Un patient de l’archive</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>A new patient</source>
        <translation>Un nouveau patient</translation>
    </message>
    <message>
        <source>Search for a patient</source>
        <translation>Rechercher un patient</translation>
    </message>
    <message>
        <source>Search by name, ID or date of birth</source>
        <translation>Rechercher par nom, ID ou date de naissance</translation>
    </message>
    <message>
        <source>No patient matches.</source>
        <translation>Aucun patient ne correspond.</translation>
    </message>
    <message>
        <source>Select the patient in the list, or choose a new patient.</source>
        <translation>Sélectionnez le patient dans la liste, ou choisissez un nouveau patient.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientForm</name>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Année-mois-jour, si connue</translation>
    </message>
    <message>
        <source>Looking for this ID in the archive…</source>
        <translation>Recherche de cet identifiant dans l’archive…</translation>
    </message>
    <message>
        <source>Give the patient an ID.</source>
        <translation>Donnez un ID au patient.</translation>
    </message>
    <message>
        <source>Another patient has this ID: %1. Give a different one.</source>
        <translation>Un autre patient a cet ID&#xa0;: %1. Donnez-en un autre.</translation>
    </message>
    <message>
        <source>Give the date of birth as year-month-day, such as 1980-05-31.</source>
        <translation>Donnez la date de naissance en année-mois-jour, par exemple 1980-05-31.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientPage</name>
    <message>
        <source>Search for a patient</source>
        <translation>Rechercher un patient</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>Dernière visite</translation>
    </message>
    <message>
        <source>Simulated patient</source>
        <translation>Patient simulé</translation>
    </message>
    <message>
        <source>The patient&apos;s visits</source>
        <translation>Les visites du patient</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Perte d’EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Perte d’EZ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Name, ID or date of birth</source>
        <translation>Nom, ID ou date de naissance</translation>
    </message>
    <message>
        <source>No patient matches. Try a part of the name or of the ID.</source>
        <translation>Aucun patient ne correspond. Essayez une partie du nom ou de l’ID.</translation>
    </message>
    <message>
        <source>Days with visits: %L1. Not yet reviewed: %L2.</source>
        <translation>Jours de visite&#xa0;: %L1. Pas encore relus&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>This patient has no visits.</source>
        <translation>Ce patient n’a aucune visite.</translation>
    </message>
    <message>
        <source>Select a patient.</source>
        <translation>Sélectionnez un patient.</translation>
    </message>
    <message>
        <source>may be of another eye</source>
        <translation>peut-être un autre œil</translation>
    </message>
    <message>
        <source>Latest treatment: %1</source>
        <translation>Dernier traitement : %1</translation>
    </message>
    <message>
        <source>Patients in the archive: %L1</source>
        <translation>Patients dans l’archive&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::PicturesOfVisits</name>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparaison des visites</translation>
    </message>
    <message>
        <source>The other point of each pair is only a guess. Drag it onto its branching before you add a third pair.</source>
        <translation>L’autre point de chaque paire n’est qu’une estimation. Faites-le glisser sur sa bifurcation avant d’ajouter une troisième paire.</translation>
    </message>
    <message>
        <source>give up the landmarks</source>
        <translation>abandonner les repères</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousLoader</name>
    <message>
        <source>Reading the previous visit…</source>
        <translation>Lecture de la visite précédente…</translation>
    </message>
    <message>
        <source>The previous outline was not carried forward. %1</source>
        <translation>Le contour précédent n&apos;a pas été reporté. %1</translation>
    </message>
    <message>
        <source>carry the outline forward</source>
        <translation>reporter le contour</translation>
    </message>
    <message>
        <source>The lesion was changed meanwhile, so nothing was carried forward.</source>
        <translation>La lésion a été modifiée entre-temps ; rien n&apos;a donc été reporté.</translation>
    </message>
    <message>
        <source>Carrying the outline forward…</source>
        <translation>Report du contour…</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousView</name>
    <message>
        <source>The previous visit&apos;s FAF</source>
        <translation>La FAF de la visite précédente</translation>
    </message>
    <message>
        <source>Show the Previous Visit</source>
        <translation>Afficher la visite précédente</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Carry Its Outline Forward</source>
        <translation>Reporter son contour</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Register to It by Hand…</source>
        <translation>Recaler à la main sur celle-ci…</translation>
    </message>
    <message>
        <source>Previous visit</source>
        <translation>Visite précédente</translation>
    </message>
    <message>
        <source>Carry forward</source>
        <translation>Reporter</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Repères…</translation>
    </message>
    <message>
        <source>Previous visit · %1 · DDAF %2</source>
        <translation>Visite précédente · %1 · DDAF %2</translation>
    </message>
    <message>
        <source>Not registered to this visit</source>
        <translation>Non recalée sur cette visite</translation>
    </message>
    <message>
        <source>Its outline is not approved.</source>
        <translation>Son contour n&apos;est pas approuvé.</translation>
    </message>
    <message>
        <source>DDAF since then: %1 gained (filled), %2 lost.</source>
        <translation>DDAF depuis : %1 en plus (rempli), %2 en moins.</translation>
    </message>
    <message>
        <source>Left out as last time: %1 (dotted).</source>
        <translation>Exclu comme la dernière fois : %1 (pointillé).</translation>
    </message>
</context>
<context>
    <name>retinacast::ProgressionStep</name>
    <message>
        <source>Progression</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>&amp;Both Eyes</source>
        <translation>&amp;Les deux yeux</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Côte à côte</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>&amp;Alternance</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>S&amp;ame B-scan</source>
        <translation>&amp;Même B-scan</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>&amp;Visite antérieure</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>&amp;Later Visit</source>
        <translation>Visite &amp;ultérieure</translation>
    </message>
    <message>
        <source>Compare the &amp;Other Eye</source>
        <translation>C&amp;omparer l’autre œil</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Open the Second &amp;Visit</source>
        <translation>Ouvrir la &amp;seconde visite</translation>
    </message>
    <message>
        <source>Register the Visits by Hand…</source>
        <translation>Recaler les visites à la main…</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Repères…</translation>
    </message>
</context>
<context>
    <name>retinacast::RegistrationStep</name>
    <message>
        <source>Registration</source>
        <translation>Recalage</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>à approuver</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>&amp;Approve the Registration</source>
        <translation>Appr&amp;ouver le recalage</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&amp;Register Again</source>
        <translation>Recaler de &amp;nouveau</translation>
    </message>
    <message>
        <source>Sa&amp;ve Landmarks…</source>
        <translation>&amp;Enregistrer les repères…</translation>
    </message>
    <message>
        <source>&amp;Load Landmarks…</source>
        <translation>&amp;Charger des repères…</translation>
    </message>
    <message>
        <source>Register again</source>
        <translation>Refaire le recalage</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
</context>
<context>
    <name>retinacast::ReportStep</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Les pages du rapport</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Établissement</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>Pseudonymisé</translation>
    </message>
    <message>
        <source>Add the appendix</source>
        <translation>Joindre l’annexe</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Export Data…</source>
        <translation>Exporter les &amp;données…</translation>
    </message>
    <message>
        <source>Send to the PA&amp;CS…</source>
        <translation>Envoyer au PA&amp;CS…</translation>
    </message>
    <message>
        <source>Show &amp;Whole Pages</source>
        <translation>&amp;Afficher les pages entières</translation>
    </message>
    <message>
        <source>Leaves out names, identifiers, calendar dates and all free text.</source>
        <translation>Omet les noms, les identifiants, les dates et tout texte libre.</translation>
    </message>
    <message>
        <source>Shorten the comment to %1 characters.</source>
        <translation>Réduisez le commentaire à %1 caractères.</translation>
    </message>
    <message>
        <source>Drawing the report</source>
        <translation>Mise en page du rapport</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Enregistrement du rapport</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Le rapport se trouve dans %1</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing the report</source>
        <translation>Impression du rapport</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>Le rapport a été envoyé à l’imprimante.</translation>
    </message>
</context>
<context>
    <name>retinacast::ReviewPanel</name>
    <message>
        <source>B-scans to review</source>
        <translation>B-scans à relire</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful B-scan</source>
        <translation>&amp;B-scan douteux suivant</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Accept This B-scan and Go On</source>
        <translation>Accepter ce B-&amp;scan et continuer</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>This B-scan Is &amp;Ungradable</source>
        <translation>&amp;Ce B-scan est non évaluable</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Non évaluable</translation>
    </message>
    <message>
        <source>B-scans to carry to, on each side</source>
        <translation>B-scans où propager, de chaque côté</translation>
    </message>
    <message>
        <source>± </source>
        <translation>± </translation>
    </message>
    <message>
        <source>&amp;Carry the Last Correction to the Neighbours</source>
        <translation>&amp;Propager la dernière correction aux voisins</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Carry to neighbours</source>
        <translation>Propager aux voisins</translation>
    </message>
    <message>
        <source>There are no lines yet.</source>
        <translation>Il n’y a pas encore de lignes.</translation>
    </message>
    <message>
        <source>B-scan %L1: %L2 % doubtful</source>
        <translation>B-scan %L1&#xa0;: %L2 % douteux</translation>
    </message>
    <message>
        <source>None is doubtful.</source>
        <translation>Aucun n’est douteux.</translation>
    </message>
    <message>
        <source>Worst first. Doubtful lines are dotted.</source>
        <translation>Les pires d’abord. Les lignes douteuses sont en pointillé.</translation>
    </message>
    <message>
        <source>B-scan %L1: ungradable</source>
        <translation>B-scan %L1&#xa0;: non évaluable</translation>
    </message>
</context>
<context>
    <name>retinacast::ScaleForm</name>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>As the device states it</source>
        <translation>Comme l’indique l’appareil</translation>
    </message>
    <message>
        <source>The nominal scale</source>
        <translation>L’échelle nominale</translation>
    </message>
    <message>
        <source>As given before</source>
        <translation>Comme indiqué avant</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Measured: typed in below</source>
        <translation>Mesurée&#xa0;: saisie ci-dessous</translation>
    </message>
    <message>
        <source>Spectralis %1° × %2°</source>
        <translation>Spectralis %1° × %2°</translation>
    </message>
    <message>
        <source>Spectralis %1°</source>
        <translation>Spectralis %1°</translation>
    </message>
    <message>
        <source>Depth of a pixel</source>
        <translation>Profondeur du pixel</translation>
    </message>
    <message>
        <source>Width of a pixel</source>
        <translation>Largeur du pixel</translation>
    </message>
    <message>
        <source>Size of a pixel</source>
        <translation>Taille du pixel</translation>
    </message>
    <message>
        <source>Between B-scans</source>
        <translation>Entre B-scans</translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Fill in the scale, in micrometres.</source>
        <translation>Indiquez l’échelle, en micromètres.</translation>
    </message>
</context>
<context>
    <name>retinacast::ScannedAreaView</name>
    <message>
        <source>missing</source>
        <translation>manquant</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesForm</name>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Right (OD)</source>
        <translation>Droit (OD)</translation>
    </message>
    <message>
        <source>Left (OS)</source>
        <translation>Gauche (OS)</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Le scan</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>L’image FAF</translation>
    </message>
    <message>
        <source>The selected series (%L1)</source>
        <translation>Les séries sélectionnées (%L1)</translation>
    </message>
    <message>
        <source>The file gives its eye, date and scale.</source>
        <translation>Le fichier donne l’œil, la date et l’échelle.</translation>
    </message>
    <message>
        <source>The file says that this picture is no blue autofluorescence.</source>
        <translation>Selon le fichier, cette image n’est pas une autofluorescence en lumière bleue.</translation>
    </message>
    <message>
        <source>It is blue autofluorescence (FAF)</source>
        <translation>C’est une autofluorescence bleue (FAF)</translation>
    </message>
    <message>
        <source>No, it is a fundus picture</source>
        <translation>Non, c’est une image du fond d’œil</translation>
    </message>
    <message>
        <source>No, it is an OCT B-scan</source>
        <translation>Non, c’est un B-scan d’OCT</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identifiant du patient</translation>
    </message>
    <message>
        <source>Asked for later, if empty</source>
        <translation>Demandé plus tard, si vide</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Comme dans la liste</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Année-mois-jour, si connue</translation>
    </message>
    <message>
        <source>Which date does %1 mean?</source>
        <translation>Quelle date désigne %1 ?</translation>
    </message>
    <message>
        <source>First B-scan</source>
        <translation>Premier B-scan</translation>
    </message>
    <message>
        <source>Not known: taken as inferior</source>
        <translation>Inconnu&#xa0;: pris comme inférieur</translation>
    </message>
    <message>
        <source>Inferior</source>
        <translation>Inférieur</translation>
    </message>
    <message>
        <source>Superior</source>
        <translation>Supérieur</translation>
    </message>
    <message>
        <source>Its name can mean two dates. Select it, and choose one.</source>
        <translation>Son nom peut désigner deux dates. Sélectionnez-la et choisissez-en une.</translation>
    </message>
    <message>
        <source>Only a FAF picture is shown beside a scan. Say that it is one, or untick it in the list.</source>
        <translation>Seule une image FAF s’affiche à côté d’un scan. Indiquez que c’en est une, ou décochez-la dans la liste.</translation>
    </message>
    <message>
        <source>Without a scale, the scan can only be viewed.</source>
        <translation>Sans échelle, le scan peut seulement être affiché.</translation>
    </message>
    <message>
        <source>This scale is that of an average eye, so areas will be estimates.</source>
        <translation>Cette échelle est celle d’un œil moyen&#xa0;; les surfaces seront donc des estimations.</translation>
    </message>
    <message>
        <source>This scan can be viewed and segmented. Only a volume gets maps and a forecast.</source>
        <translation>Ce scan peut être affiché et segmenté. Seul un volume a des cartes et une prévision.</translation>
    </message>
    <message>
        <source>Without the eye, there is no forecast.</source>
        <translation>Sans indication de l’œil, il n’y a pas de prévision.</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesTree</name>
    <message>
        <source>OCT volume</source>
        <translation>Volume OCT</translation>
    </message>
    <message>
        <source>OCT line</source>
        <translation>Ligne OCT</translation>
    </message>
    <message>
        <source>OCT circle</source>
        <translation>Cercle OCT</translation>
    </message>
    <message>
        <source>OCT radial scan</source>
        <translation>Scan OCT radiaire</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>Scan OCT</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Localizer (opens with its scan)</source>
        <translation>Image de repérage (s’ouvre avec son scan)</translation>
    </message>
    <message>
        <source>Infrared picture</source>
        <translation>Image infrarouge</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Picture, not FAF</source>
        <translation>Image, non FAF</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>Scans and pictures that were found</source>
        <translation>Scans et images trouvés</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identifiant du patient</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1 ?</translation>
    </message>
    <message>
        <source>Which date</source>
        <translation>Quelle date</translation>
    </message>
</context>
<context>
    <name>retinacast::Session</name>
    <message>
        <source>The archive can be read again</source>
        <translation>L’archive est de nouveau lisible</translation>
    </message>
    <message>
        <source>Running the forecast…</source>
        <translation>Calcul de la prévision…</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Détection des couches…</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>%L1 mm to the right</source>
        <translation>%L1 mm à droite</translation>
    </message>
    <message>
        <source>%L1 mm to the left</source>
        <translation>%L1 mm à gauche</translation>
    </message>
    <message>
        <source>%L1 mm nasal</source>
        <translation>%L1 mm en nasal</translation>
    </message>
    <message>
        <source>%L1 mm temporal</source>
        <translation>%L1 mm en temporal</translation>
    </message>
    <message>
        <source>%L1 mm inferior</source>
        <translation>%L1 mm en inférieur</translation>
    </message>
    <message>
        <source>%L1 mm superior</source>
        <translation>%L1 mm en supérieur</translation>
    </message>
    <message>
        <source>From the fovea: %1, %2</source>
        <translation>Depuis la fovéa&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>B-scan %1, A-scan %2</source>
        <translation>B-scan %1, A-scan %2</translation>
    </message>
    <message numerus="yes">
        <source>Point here to read %n more.</source>
        <translation>
            <numerusform>Pointez ici pour en lire %n autre.</numerusform>
            <numerusform>Pointez ici pour en lire %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
</context>
<context>
    <name>retinacast::SessionView</name>
    <message>
        <source>N</source>
        <comment>nasal</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>T</source>
        <comment>temporal</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>S</source>
        <comment>superior</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>I</source>
        <comment>inferior</comment>
        <translation>I</translation>
    </message>
</context>
<context>
    <name>retinacast::StepStack</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>This visit has no FAF picture. Add one with File &gt; Add FAF Picture.</source>
        <translation>Cette visite n’a pas d’image FAF. Utilisez Fichier &gt; Ajouter une image FAF.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This visit has no OCT scan.</source>
        <translation>Cette visite n’a pas de scan OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingDialog</name>
    <message>
        <source>Unusable rows and scores</source>
        <translation>Lignes inutilisables et scores</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Train Models</source>
        <translation>Entraîner des modèles</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Use These Models</source>
        <translation>Utiliser ces modèles</translation>
    </message>
    <message>
        <source>Stopped. With the same settings, Train goes on from the last checkpoint.</source>
        <translation>Arrêté. Avec les mêmes réglages, Entraîner reprend au dernier point de reprise.</translation>
    </message>
    <message>
        <source>The folder already holds a model for one of these horizons. It is kept if the same settings and data made it, and otherwise replaced.</source>
        <translation>Le dossier contient déjà un modèle pour l’un de ces horizons. Il est conservé s’il vient des mêmes réglages et données, et remplacé sinon.</translation>
    </message>
    <message>
        <source>Checking the cohort and mapping its scans…</source>
        <translation>Vérification de la cohorte et calcul de ses cartes…</translation>
    </message>
    <message>
        <source>The models are in %1</source>
        <translation>Les modèles se trouvent dans %1</translation>
    </message>
    <message>
        <source>Training for %1 months.</source>
        <translation>Entraînement pour l’horizon de %1 mois.</translation>
    </message>
    <message numerus="yes">
        <source>About %n min left for this horizon.</source>
        <translation>
            <numerusform>Encore environ %n min pour cet horizon.</numerusform>
            <numerusform>Encore environ %n min pour cet horizon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is running. Press Stop before you close this.</source>
        <translation>L’entraînement est en cours. Appuyez sur Arrêter avant de fermer.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingForm</name>
    <message>
        <source>Train on</source>
        <translation>Entraîner sur</translation>
    </message>
    <message>
        <source>A cohort table</source>
        <translation>Un tableau de cohorte</translation>
    </message>
    <message>
        <source>The archive&apos;s approved visits</source>
        <translation>Les visites approuvées de l’archive</translation>
    </message>
    <message>
        <source>Cohort table</source>
        <translation>Tableau de cohorte</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Folder for the models</source>
        <translation>Dossier des modèles</translation>
    </message>
    <message>
        <source>Model to fine-tune</source>
        <translation>Modèle à affiner</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modèles (*.safetensors)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>What the models learn from</source>
        <translation>Ce dont les modèles apprennent</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Horizons in months</source>
        <translation>Horizons en mois</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Tranche</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Telle que publiée</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>Selon la recette</translation>
    </message>
</context>
<context>
    <name>retinacast::TrendLegend</name>
    <message>
        <source>rings of growth, from the first visit to the latest</source>
        <translation>anneaux de croissance, de la première à la dernière visite</translation>
    </message>
    <message>
        <source>expected in %1 months</source>
        <translation>attendu dans %1 mois</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>fovéa</translation>
    </message>
</context>
<context>
    <name>retinacast::UnsavedWork</name>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Corrections non enregistrées</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Your corrections to the open scan have not been saved.</source>
        <translation>Vos corrections du scan ouvert n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Save Lines…</source>
        <translation>Enregistrer les lignes…</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s lesion have not been saved.</source>
        <translation>Vos corrections de la lésion de la FAF n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Save Mask…</source>
        <translation>Enregistrer le masque…</translation>
    </message>
    <message>
        <source>Earlier versions that you approved are not in the archive. To keep them, choose File &gt; Import the Open Scan.</source>
        <translation>Des versions antérieures que vous avez approuvées ne sont pas dans l’archive. Pour les garder, importez l’examen ouvert depuis le menu Fichier.</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s landmarks have not been saved.</source>
        <translation>Vos corrections des repères de la FAF n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Save Landmarks…</source>
        <translation>Enregistrer les repères…</translation>
    </message>
    <message>
        <source>Your last changes to this visit are not in the archive. %1</source>
        <translation>Vos dernières modifications de cette visite ne sont pas dans l’archive. %1</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>Réenregistrer</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitComparison</name>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>First visit</source>
        <translation>Première visite</translation>
    </message>
    <message>
        <source>Second visit</source>
        <translation>Seconde visite</translation>
    </message>
    <message>
        <source>The first visit&apos;s picture</source>
        <translation>L’image de la première visite</translation>
    </message>
    <message>
        <source>The second visit&apos;s picture</source>
        <translation>L’image de la seconde visite</translation>
    </message>
    <message>
        <source>The eye&apos;s visits</source>
        <translation>Les visites de l’œil</translation>
    </message>
    <message>
        <source>%1 was measured at no visit of this eye.</source>
        <translation>%1&#xa0;: aucune mesure aux visites de cet œil.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Non recalée sur les autres visites</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitSaver</name>
    <message>
        <source>The last change to the visit that was open before is lost. %1</source>
        <translation>La dernière modification de la visite ouverte auparavant est perdue. %1</translation>
    </message>
    <message>
        <source>The connection to the server is lost. Your change is kept in this window, and is saved as soon as the server is back. %1</source>
        <translation>La connexion au serveur est perdue. Votre modification est conservée dans cette fenêtre et sera enregistrée dès le retour du serveur. %1</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Visit &gt; Reload shows the visit as it is now.</source>
        <translation>Votre modification n’a pas été enregistrée. %1 Visite &gt; Recharger montre l’état actuel de la visite.</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Mend that, and choose Visit &gt; Save Again.</source>
        <translation>Votre modification n’a pas été enregistrée. %1 Corrigez cela et choisissez Visite &gt; Réenregistrer.</translation>
    </message>
</context>
<context>
    <name>retinacast::VolumeView</name>
    <message>
        <source>On the %1</source>
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>Show the &amp;Volume</source>
        <translation>&amp;Afficher le volume</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Cut at the B-scan</source>
        <translation>&amp;Couper au B-scan</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>What to &amp;Drape</source>
        <translation>&amp;Quoi projeter</translation>
    </message>
    <message>
        <source>The chosen map</source>
        <translation>La carte choisie</translation>
    </message>
    <message>
        <source>EZ and RPE loss</source>
        <translation>Perte d’EZ et d’EPR</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>La prévision</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Aucune image</translation>
    </message>
    <message>
        <source>&amp;Where to Drape</source>
        <translation>&amp;Où projeter</translation>
    </message>
    <message>
        <source>More surfaces:</source>
        <translation>Autres surfaces&#xa0;:</translation>
    </message>
    <message>
        <source>More &amp;Surfaces</source>
        <translation>Autres &amp;surfaces</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it. Click to move the cursor.</source>
        <translation>Glissez ou utilisez les flèches pour le tourner. Cliquez pour déplacer le curseur.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this display does not offer. A newer graphics driver may. All other views work without it.</source>
        <translation>La vue 3D exige OpenGL 3.2, que cet affichage n’offre pas. Un pilote graphique plus récent le pourrait. Toutes les autres vues s’en passent.</translation>
    </message>
    <message>
        <source>Depth × %L1</source>
        <translation>Profondeur × %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::WorkFiles</name>
    <message>
        <source>Nothing was written, because another scan was opened meanwhile.</source>
        <translation>Rien n’a été écrit, car un autre scan a été ouvert entre-temps.</translation>
    </message>
    <message>
        <source>Nothing was loaded, because another scan was opened meanwhile.</source>
        <translation>Rien n’a été chargé, car un autre scan a été ouvert entre-temps.</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exporter en PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No report was written, because the visit is closed or not saved.</source>
        <translation>Aucun rapport n’a été écrit, car la visite est fermée ou non enregistrée.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Écriture du rapport…</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Le rapport se trouve dans %1</translation>
    </message>
    <message>
        <source>Save Lines</source>
        <translation>Enregistrer les lignes</translation>
    </message>
    <message>
        <source>Lines (*.nrrd)</source>
        <translation>Lignes (*.nrrd)</translation>
    </message>
    <message>
        <source>The lines are in %1</source>
        <translation>Les lignes se trouvent dans %1</translation>
    </message>
    <message>
        <source>Load Lines</source>
        <translation>Charger des lignes</translation>
    </message>
    <message>
        <source>load lines</source>
        <translation>charger des lignes</translation>
    </message>
    <message>
        <source>Save Landmarks</source>
        <translation>Enregistrer les repères</translation>
    </message>
    <message>
        <source>Landmarks (*.csv)</source>
        <translation>Repères (*.csv)</translation>
    </message>
    <message>
        <source>The landmarks are in %1</source>
        <translation>Les repères se trouvent dans %1</translation>
    </message>
    <message>
        <source>Save Mask</source>
        <translation>Enregistrer le masque</translation>
    </message>
    <message>
        <source>Mask (*.png)</source>
        <translation>Masque (*.png)</translation>
    </message>
    <message>
        <source>The mask is in %1</source>
        <translation>Le masque se trouve dans %1</translation>
    </message>
    <message>
        <source>Load Landmarks</source>
        <translation>Charger des repères</translation>
    </message>
    <message>
        <source>Landmarks (*.csv *.tsv *.txt)</source>
        <translation>Repères (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>load landmarks</source>
        <translation>charger des repères</translation>
    </message>
    <message>
        <source>Load Mask</source>
        <translation>Charger un masque</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</source>
        <translation>Images (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>load a mask</source>
        <translation>charger un masque</translation>
    </message>
</context>
<context>
    <name>retinacast::WorklistPage</name>
    <message>
        <source>Visits to list</source>
        <translation>Visites à lister</translation>
    </message>
    <message>
        <source>The checks find nothing.</source>
        <translation>Les contrôles ne trouvent rien.</translation>
    </message>
    <message>
        <source>Visits, worst eye first</source>
        <translation>Visites, le pire œil d’abord</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>The worst eye is at the top, with its visits in order of time. Return opens one. There, %1 approves it and opens the next, %2 marks it as ungradable, and %3 leaves it for later.</source>
        <translation>Le pire œil est en haut, avec ses visites dans l’ordre du temps. Entrée en ouvre une. Là, %1 l’approuve et ouvre la suivante, %2 la marque non évaluable et %3 la remet à plus tard.</translation>
    </message>
    <message>
        <source>No visit needs review. Those that you import will appear here.</source>
        <translation>Aucune visite n’est à relire. Celles que vous importerez apparaîtront ici.</translation>
    </message>
    <message>
        <source>No visit has been approved yet.</source>
        <translation>Aucune visite n’a encore été approuvée.</translation>
    </message>
    <message>
        <source>No visit is marked as ungradable.</source>
        <translation>Aucune visite n’est marquée non évaluable.</translation>
    </message>
    <message>
        <source>Need review (%L1)</source>
        <translation>À relire (%L1)</translation>
    </message>
    <message>
        <source>Approved (%L1)</source>
        <translation>Approuvées (%L1)</translation>
    </message>
    <message>
        <source>Ungradable (%L1)</source>
        <translation>Non évaluables (%L1)</translation>
    </message>
</context>
</TS>
