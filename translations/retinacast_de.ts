<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AgreementText</name>
    <message>
        <source>Mean of both graders, mm</source>
        <translation>Mittel beider Befunder, mm</translation>
    </message>
    <message>
        <source>Difference, mm</source>
        <translation>Differenz, mm</translation>
    </message>
    <message>
        <source>Measure and graders</source>
        <translation>Messgröße und Befunder</translation>
    </message>
    <message>
        <source>Root of the area</source>
        <translation>Wurzel der Fläche</translation>
    </message>
    <message>
        <source>Change of the root, first to last visit</source>
        <translation>Änderung der Wurzel, erste bis letzte Visite</translation>
    </message>
    <message>
        <source>The solid line is the bias, and the dashed ones are the 95 % limits of agreement. Adjudications do not enter.</source>
        <translation>Die durchgezogene Linie ist der Bias, die gestrichelten sind die 95-%-Übereinstimmungsgrenzen. Entscheidungen gehen nicht ein.</translation>
    </message>
</context>
<context>
    <name>Approval</name>
    <message>
        <source>✓ Approved</source>
        <translation>✓ Freigegeben</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 erwartet eines von: %2</translation>
    </message>
    <message>
        <source>--%1 takes a value such as %2</source>
        <translation>--%1 erwartet einen Wert wie %2</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.</source>
        <translation>Misst Netzhautatrophie bei Morbus Stargardt und sagt sie vorher.</translation>
    </message>
    <message>
        <source>Files or folders to open without importing them</source>
        <translation>Dateien oder Ordner, die ohne Import geöffnet werden</translation>
    </message>
    <message>
        <source>The archive&apos;s folder or postgresql:// address, in place of the usual one</source>
        <translation>Der Ordner oder die postgresql://-Adresse des Archivs, statt des üblichen</translation>
    </message>
    <message>
        <source>The scan&apos;s number in the list of `retinacast-cli info`</source>
        <translation>Die Nummer des Scans in der Liste von `retinacast-cli info`</translation>
    </message>
    <message>
        <source>The eye, when the file does not say or holds both</source>
        <translation>Das Auge, wenn die Datei es nicht nennt oder beide enthält</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing in µm</source>
        <translation>Die Pixelabstände des Scans in µm</translation>
    </message>
    <message>
        <source>Where B-scan 1 lies, when the file does not say</source>
        <translation>Wo B-Scan 1 liegt, wenn die Datei es nicht nennt</translation>
    </message>
    <message>
        <source>A FAF picture of the same eye</source>
        <translation>Ein FAF-Bild desselben Auges</translation>
    </message>
    <message>
        <source>The pixel size in µm of a picture without a scale</source>
        <translation>Die Pixelgröße in µm eines Bilds ohne Maßstab</translation>
    </message>
    <message>
        <source>Saved lines, in place of the network&apos;s</source>
        <translation>Gespeicherte Linien, anstelle der des Netzes</translation>
    </message>
    <message>
        <source>A forecast model, in place of the bundled ones; once for each horizon</source>
        <translation>Ein Vorhersagemodell, anstelle der mitgelieferten; einmal je Zeithorizont</translation>
    </message>
    <message>
        <source>A layer model, in place of the bundled one</source>
        <translation>Ein Schichtmodell, anstelle des mitgelieferten</translation>
    </message>
    <message>
        <source>A FAF model, in place of the bundled one</source>
        <translation>Ein FAF-Modell anstelle des mitgelieferten</translation>
    </message>
    <message>
        <source>Where the networks run</source>
        <translation>Wo die Netze laufen</translation>
    </message>
    <message>
        <source>These options need a scan to open.</source>
        <translation>Diese Optionen brauchen einen Scan zum Öffnen.</translation>
    </message>
</context>
<context>
    <name>BothWindows</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss the Message</source>
        <translation>&amp;Meldung schließen</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Cancel Running Work</source>
        <translation>&amp;Laufende Arbeit abbrechen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Caliper</name>
    <message>
        <source>No scale, so no length</source>
        <translation>Kein Maßstab, daher keine Länge</translation>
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
%2 breit, %3 tief</translation>
    </message>
</context>
<context>
    <name>CardPage</name>
    <message>
        <source>Scores on held-out patients: medians with 95 % intervals</source>
        <translation>Ergebnisse an zurückgehaltenen Patienten: Mediane mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Scores on simulated eyes: medians with 95 % intervals</source>
        <translation>Ergebnisse an simulierten Augen: Mediane mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice of the growth</source>
        <translation>Dice des Wachstums</translation>
    </message>
    <message>
        <source>Area error, mm²</source>
        <translation>Flächenfehler, mm²</translation>
    </message>
    <message>
        <source>The forecast less each guess: median differences by patient</source>
        <translation>Die Vorhersage minus jede Schätzung: mediane Differenzen je Patient</translation>
    </message>
    <message>
        <source>Horizon in months</source>
        <translation>Horizont in Monaten</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Zurückgehaltener Anteil</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Fine-tuned from</source>
        <translation>Nachtrainiert aus</translation>
    </message>
    <message>
        <source>a model that was trained on patients</source>
        <translation>einem an Patienten trainierten Modell</translation>
    </message>
    <message>
        <source>a model that was trained on simulated eyes</source>
        <translation>einem an simulierten Augen trainierten Modell</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Subtracted</source>
        <translation>Abgezogen</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Geteilt durch</translation>
    </message>
    <message>
        <source>Familiar medians</source>
        <translation>Bekannte Mediane</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>Weitere Einträge</translation>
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
        <translation>Netzhautdicke</translation>
    </message>
    <message>
        <source>Outer retinal thickness</source>
        <translation>Dicke der äußeren Netzhaut</translation>
    </message>
    <message>
        <source>Registered FAF</source>
        <translation>Registrierte FAF</translation>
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
        <translation>Klinische Daten</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>Hinzufügen:</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>The record is empty. Add an entry above, or choose Patient &gt; Import Clinical Records.</source>
        <translation>Es gibt noch keine Einträge. Fügen Sie oben einen hinzu, oder wählen Sie Patient &gt; Klinische Daten importieren.</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Beide Augen</translation>
    </message>
    <message>
        <source>Remove the Entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The patient&apos;s log keeps what it said.</source>
        <translation>Das Protokoll des Patienten bewahrt den Inhalt auf.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Import Clinical Records</source>
        <translation>Klinische Daten importieren</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct the table, and import it again.</source>
        <translation>Nichts wurde importiert. Korrigieren Sie die Tabelle und importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Entries added: %L1. Already there: %L2.</source>
        <translation>Hinzugefügte Einträge: %L1. Schon vorhanden: %L2.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Importing the records…</source>
        <translation>Klinische Daten werden importiert…</translation>
    </message>
</context>
<context>
    <name>CohortDialogs</name>
    <message>
        <source>Acuity</source>
        <translation>Visus</translation>
    </message>
    <message>
        <source>at best</source>
        <translation>bestenfalls</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at worst, such as 20/200</source>
        <translation>schlechtestenfalls, etwa 20/200</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Entry Criteria</source>
        <translation>Einschlusskriterien</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name of the trial</source>
        <translation>Name der Studie</translation>
    </message>
    <message>
        <source>Date of the protocol</source>
        <translation>Datum des Prüfplans</translation>
    </message>
    <message>
        <source>A limit itself is allowed. An empty field sets none.</source>
        <translation>Die Grenze selbst ist zulässig. Ein leeres Feld setzt keine.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove these criteria for everyone? The log keeps what they were.</source>
        <translation>Diese Kriterien für alle entfernen? Das Protokoll bewahrt ihren Wortlaut.</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export to Folder…</source>
        <translation>In Ordner exportieren…</translation>
    </message>
    <message>
        <source>The eyes that are shown (%L1) are written to eyes.csv.</source>
        <translation>Die gezeigten Augen (%L1) werden in eyes.csv geschrieben.</translation>
    </message>
    <message>
        <source>Some are out of date, and will have no figures.</source>
        <translation>Einige sind veraltet und werden keine Werte haben.</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Ohne Namen, Kennungen und Kalenderdaten</translation>
    </message>
    <message>
        <source>Exporting the table…</source>
        <translation>Tabelle wird exportiert…</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>Der Export liegt in %1</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>In Ordner exportieren</translation>
    </message>
</context>
<context>
    <name>Drapes</name>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>There is no current forecast. Choose Analysis &gt; Run Forecast.</source>
        <translation>Es gibt keine aktuelle Vorhersage. Wählen Sie Analyse &gt; Vorhersage berechnen.</translation>
    </message>
    <message numerus="yes">
        <source>Probability of atrophy in %n months</source>
        <translation>
            <numerusform>Wahrscheinlichkeit einer Atrophie in %n Monat</numerusform>
            <numerusform>Wahrscheinlichkeit einer Atrophie in %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The model was not tested on patients.</source>
        <translation>Das Modell wurde nicht an Patienten getestet.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n Monat</numerusform>
            <numerusform>%n Monate</numerusform>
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
        <translation>Patienten und Visiten hinzufügen</translation>
    </message>
    <message>
        <source>New Trial</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Begin the Trial</source>
        <translation>Studie beginnen</translation>
    </message>
    <message>
        <source>New visits of the trial&apos;s patients are added in any case.</source>
        <translation>Neue Visiten der Studienpatienten werden in jedem Fall hinzugefügt.</translation>
    </message>
    <message>
        <source>Choose the patients.</source>
        <translation>Wählen Sie die Patienten.</translation>
    </message>
    <message>
        <source>Enrolling the patients…</source>
        <translation>Patienten werden aufgenommen…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Some series cannot be read.</source>
        <translation>Einige Serien können nicht befundet werden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Graders</source>
        <translation>Befunder</translation>
    </message>
    <message>
        <source>Two or more login names, between commas</source>
        <translation>Zwei oder mehr Anmeldenamen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Adjudicator</source>
        <translation>Schiedsbefunder</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>more than %1 %</source>
        <translation>mehr als %1 %</translation>
    </message>
    <message>
        <source>and more than %1 mm²</source>
        <translation>und mehr als %1 mm²</translation>
    </message>
    <message>
        <source>Adjudicate differences of</source>
        <translation>Entscheiden bei Abweichung um</translation>
    </message>
    <message>
        <source>DDAF %1 %</source>
        <translation>DDAF %1 %</translation>
    </message>
    <message>
        <source>QDAF %1 %</source>
        <translation>QDAF %1 %</translation>
    </message>
    <message>
        <source>Least darkness</source>
        <translation>Mindestdunkelheit</translation>
    </message>
    <message>
        <source>All of this is frozen, and so are the models %1 and %2. Until the trial is closed, the graders and the adjudicator see nothing of this archive but their tasks.</source>
        <translation>All dies wird festgeschrieben, ebenso die Modelle %1 und %2. Bis zum Abschluss der Studie sehen die Befunder und der Schiedsbefunder von diesem Archiv nur ihre Aufgaben.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>In years</source>
        <translation>In Jahren</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Beide Augen</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Empty while it goes on</source>
        <translation>Leer, solange sie andauert</translation>
    </message>
    <message>
        <source>Such as 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>Etwa 0,1 dezimal, 1,0 logMAR, 20/200, 6/60, 35 Buchstaben, FZ, HBW, LS oder NLP.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>EntryWording</name>
    <message>
        <source>Eligible</source>
        <translation>Geeignet</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Grenzfall</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>Nicht geeignet</translation>
    </message>
    <message>
        <source>below the limit</source>
        <translation>unter der Grenze</translation>
    </message>
    <message>
        <source>above the limit</source>
        <translation>über der Grenze</translation>
    </message>
    <message>
        <source>within grading error of a limit</source>
        <translation>innerhalb des Messfehlers einer Grenze</translation>
    </message>
    <message>
        <source>too near a limit for an estimated scale</source>
        <translation>für einen geschätzten Maßstab zu nah an einer Grenze</translation>
    </message>
    <message>
        <source>only a lower bound</source>
        <translation>nur eine Untergrenze</translation>
    </message>
    <message>
        <source>measured over a year ago</source>
        <translation>vor über einem Jahr gemessen</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
</context>
<context>
    <name>Etdrs</name>
    <message>
        <source>The size of the ETDRS grid is an estimate.</source>
        <translation>Die Größe des ETDRS-Gitters ist geschätzt.</translation>
    </message>
    <message>
        <source>No ETDRS grid without a scale.</source>
        <translation>Kein ETDRS-Gitter ohne Maßstab.</translation>
    </message>
    <message>
        <source>No ETDRS grid: the fovea&apos;s place here is not known.</source>
        <translation>Kein ETDRS-Gitter: Die Lage der Fovea ist hier unbekannt.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>This &amp;patient</source>
        <translation>Dieser &amp;Patient</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Wessen Daten</translation>
    </message>
    <message>
        <source>Which data</source>
        <translation>Welche Daten</translation>
    </message>
    <message>
        <source>&amp;Export to Folder…</source>
        <translation>&amp;In Ordner exportieren…</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>In Ordner exportieren</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>Der Export liegt in %1</translation>
    </message>
    <message>
        <source>&amp;All patients</source>
        <translation>&amp;Alle Patienten</translation>
    </message>
    <message>
        <source>&amp;Measurements, as CSV and JSON</source>
        <translation>&amp;Messwerte, als CSV und JSON</translation>
    </message>
    <message>
        <source>Masks, &amp;lines and maps, as NRRD and PNG</source>
        <translation>Masken, &amp;Linien und Karten, als NRRD und PNG</translation>
    </message>
    <message>
        <source>The report and the lines, as &amp;DICOM</source>
        <translation>Bericht und Linien, als &amp;DICOM</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Ohne Namen, Kennungen und Kalenderdaten</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Fortschritt des Exports</translation>
    </message>
</context>
<context>
    <name>EyeColumns</name>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1 of %2 to review</source>
        <translation>%1 von %2 zu prüfen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>The figures have to be worked out again.</source>
        <translation>Die Werte müssen neu berechnet werden.</translation>
    </message>
    <message>
        <source>Simulated eye.</source>
        <translation>Simuliertes Auge.</translation>
    </message>
    <message>
        <source>Visits that enter no rate: %1.</source>
        <translation>Visiten, die in keine Rate eingehen: %1.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen am</translation>
    </message>
    <message>
        <source>Area,
mm²</source>
        <translation>Fläche,
mm²</translation>
    </message>
    <message>
        <source>Measured growth,
mm² a year</source>
        <translation>Gemessenes Wachstum,
mm² pro Jahr</translation>
    </message>
    <message>
        <source>Expected growth,
mm² a year</source>
        <translation>Erwartetes Wachstum,
mm² pro Jahr</translation>
    </message>
    <message>
        <source>%1 months later,
mm²</source>
        <translation>%1 Monate später,
mm²</translation>
    </message>
    <message>
        <source>To the fovea,
mm</source>
        <translation>Bis zur Fovea,
mm</translation>
    </message>
    <message>
        <source>Atrophy at
the fovea</source>
        <translation>Atrophie an
der Fovea</translation>
    </message>
    <message>
        <source>DDAF
foci</source>
        <translation>DDAF-
Herde</translation>
    </message>
    <message>
        <source>Largest DDAF,
mm across</source>
        <translation>Größte DDAF,
Durchmesser in mm</translation>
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
        <translation>Auge</translation>
    </message>
    <message>
        <source>Eligibility</source>
        <translation>Eignung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visiten</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>EyePages</name>
    <message>
        <source>Appendix: %1</source>
        <translation>Anhang: %1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visiten</translation>
    </message>
    <message>
        <source>The last three columns are the registrations&apos; residuals.</source>
        <translation>Die letzten drei Spalten sind die Restfehler der Registrierungen.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>These are the eye&apos;s own measured slopes, with 95 % intervals. The prognosis also weighs how other eyes grow.</source>
        <translation>Dies sind die gemessenen Steigungen dieses Auges, mit 95-%-Intervallen. Die Prognose berücksichtigt auch das Wachstum anderer Augen.</translation>
    </message>
    <message>
        <source>Treatments</source>
        <translation>Behandlungen</translation>
    </message>
    <message>
        <source>Who approved what</source>
        <translation>Wer was freigegeben hat</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value (90 % interval)</source>
        <translation>Wert (90-%-Intervall)</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Rings of growth, by the date of first sight</source>
        <translation>Wachstumsringe, nach dem Datum des ersten Nachweises</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>Die Fovea wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>ETDRS fields, mm²</source>
        <translation>ETDRS-Felder, mm²</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Forecast from the scan of %1</source>
        <translation>Vorhersage aus dem Scan: %1</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>Aus den jetzigen Linien wurde keine Vorhersage berechnet.</translation>
    </message>
    <message>
        <source>%1, %2 months: %3</source>
        <translation>%1, %2 Monate: %3</translation>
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
        <translation>%1, freigegeben</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, nicht freigegeben</translation>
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
        <translation>DDAF-Herde</translation>
    </message>
    <message>
        <source>DDAF darkness</source>
        <translation>DDAF-Dunkelheit</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>ausgespart</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>betroffen</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovea</translation>
    </message>
    <message>
        <source>not located</source>
        <translation>nicht bestimmt</translation>
    </message>
    <message>
        <source>Fovea to DDAF</source>
        <translation>Fovea bis DDAF</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>Noch nicht befundet</translation>
    </message>
    <message>
        <source>Cannot be graded</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Lesion carried forward from the previous visit</source>
        <translation>Läsion von der vorigen Visite übernommen</translation>
    </message>
    <message>
        <source>Lesion proposed automatically</source>
        <translation>Läsion automatisch vorgeschlagen</translation>
    </message>
    <message>
        <source>Lesion imported</source>
        <translation>Läsion importiert</translation>
    </message>
    <message>
        <source>Lesion corrected by hand</source>
        <translation>Läsion von Hand korrigiert</translation>
    </message>
    <message>
        <source>Not registered</source>
        <translation>Nicht registriert</translation>
    </message>
    <message>
        <source>Registered automatically, residual %1 µm</source>
        <translation>Automatisch registriert, Restfehler %1 µm</translation>
    </message>
    <message>
        <source>Registered by landmarks, residual %1 µm</source>
        <translation>Mit Landmarken registriert, Restfehler %1 µm</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>depth not to scale</source>
        <translation>Tiefe nicht maßstäblich</translation>
    </message>
    <message>
        <source>B-scan %1 of %2</source>
        <translation>B-Scan %1 von %2</translation>
    </message>
    <message>
        <source>B-scan through the fovea, %1</source>
        <translation>B-Scan durch die Fovea, %1</translation>
    </message>
    <message>
        <source>Middle B-scan, %1</source>
        <translation>Mittlerer B-Scan, %1</translation>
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
        <translation>Ensemble, %1 Monate</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>What the %1-month model sees in %2</source>
        <translation>Was das %1-Monats-Modell in %2 sieht</translation>
    </message>
    <message>
        <source>Each feature&apos;s map, the probability of atrophy from it alone (white is certain), and its Shapley share of the growth.</source>
        <translation>Je Merkmal: seine Karte, die Wahrscheinlichkeit der Atrophie aus ihm allein (Weiß ist sicher) und sein Shapley-Anteil am Wachstum.</translation>
    </message>
</context>
<context>
    <name>FindingsBar</name>
    <message>
        <source>Move to the Ot&amp;her Eye</source>
        <translation>Zum anderen Auge versc&amp;hieben</translation>
    </message>
    <message>
        <source>It &amp;Belongs to This Eye</source>
        <translation>Gehört zu &amp;diesem Auge</translation>
    </message>
    <message>
        <source>Ta&amp;ke Back That It Belongs</source>
        <translation>Zugehörig&amp;keit zurücknehmen</translation>
    </message>
    <message>
        <source>Move to the other eye</source>
        <translation>Zum anderen Auge</translation>
    </message>
    <message>
        <source>It belongs to this eye</source>
        <translation>Gehört zu diesem Auge</translation>
    </message>
    <message>
        <source>Before the last change: %1</source>
        <translation>Vor der letzten Änderung: %1</translation>
    </message>
    <message>
        <source>The checks find nothing more.</source>
        <translation>Der Abgleich findet nichts mehr.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>Wird erneut abgeglichen…</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>slow</source>
        <comment>growth</comment>
        <translation>langsam</translation>
    </message>
    <message>
        <source>typical</source>
        <comment>growth</comment>
        <translation>typisch</translation>
    </message>
    <message>
        <source>fast</source>
        <comment>growth</comment>
        <translation>schnell</translation>
    </message>
    <message>
        <source>Growth within the scan: %1, √area %2 mm a year (published: %3).</source>
        <translation>Wachstum im Scan: %1, √Fläche %2 mm pro Jahr (publiziert: %3).</translation>
    </message>
    <message>
        <source>Growth: %1, √area %2 mm a year (published: %3).</source>
        <translation>Wachstum: %1, √Fläche %2 mm pro Jahr (publiziert: %3).</translation>
    </message>
    <message>
        <source>Its error is not known.</source>
        <translation>Der Fehler ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The model&apos;s errors allow %1 to %2.</source>
        <translation>Nach den Fehlern des Modells ist %1 bis %2 möglich.</translation>
    </message>
    <message>
        <source>The model predicts no growth in %1 months.</source>
        <translation>Das Modell sagt in %1 Monaten kein Wachstum vorher.</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months; no feature stands out, and the largest share is that of %4.</source>
        <translation>Das Modell erwartet in %3 Monaten %1 über den heutigen Stand (%2) hinaus; kein Merkmal sticht hervor, den größten Anteil hat %4.</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months, driven most by %4.</source>
        <translation>Das Modell erwartet in %3 Monaten %1 über den heutigen Stand (%2) hinaus, vor allem wegen %4.</translation>
    </message>
    <message>
        <source>%1 within the scan</source>
        <translation>%1 innerhalb des Scans</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>GradingTools</name>
    <message>
        <source>erase</source>
        <translation>radieren</translation>
    </message>
    <message>
        <source>brush</source>
        <translation>malen</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>umranden</translation>
    </message>
    <message>
        <source>%L1 % dark</source>
        <translation>%L1 % dunkel</translation>
    </message>
    <message>
        <source>No patch there is that dark. Press, and drag to the right to take a lighter one. On a large vessel, use Edge.</source>
        <translation>Dort ist kein Areal so dunkel. Drücken und nach rechts ziehen, um ein helleres zu nehmen. Auf einem großen Gefäß hilft das Werkzeug Rand.</translation>
    </message>
    <message>
        <source>grow</source>
        <translation>ausdehnen</translation>
    </message>
    <message>
        <source>remove the blocking line</source>
        <translation>Sperrlinie entfernen</translation>
    </message>
    <message>
        <source>No region is there.</source>
        <translation>Dort ist keine Region.</translation>
    </message>
    <message>
        <source>remove the region</source>
        <translation>Region entfernen</translation>
    </message>
    <message>
        <source>change the region&apos;s grade</source>
        <translation>Region umstufen</translation>
    </message>
    <message>
        <source>draw a blocking line</source>
        <translation>Sperrlinie zeichnen</translation>
    </message>
    <message>
        <source>The picture cannot be judged there, so the fovea stays where it was.</source>
        <translation>Dort ist das Bild nicht beurteilbar, daher bleibt die Fovea, wo sie war.</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>Fovea verschieben</translation>
    </message>
    <message>
        <source>move the disc</source>
        <translation>Papille verschieben</translation>
    </message>
</context>
<context>
    <name>GuideWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>User Guide</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>Nicht auf dieser Seite</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Simulated eye</source>
        <translation>Simuliertes Auge</translation>
    </message>
    <message>
        <source>All the patient&apos;s visits</source>
        <translation>Alle Visiten des Patienten</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visiten</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not in the archive</source>
        <translation>Nicht im Archiv</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>In any view</source>
        <translation>In jeder Ansicht</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Click, or arrow keys</source>
        <translation>Klick oder Pfeiltasten</translation>
    </message>
    <message>
        <source>Step through the B-scans</source>
        <translation>Durch die B-Scans blättern</translation>
    </message>
    <message>
        <source>Wheel over the B-scan</source>
        <translation>Mausrad über dem B-Scan</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Um den Zeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation>Strg und Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Middle button, or Shift and left button</source>
        <translation>Mittlere Taste, oder Umschalt und linke Taste</translation>
    </message>
    <message>
        <source>Window and level</source>
        <translation>Fensterung</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Mit der rechten Taste ziehen</translation>
    </message>
    <message>
        <source>Maximise the view</source>
        <translation>Ansicht maximieren</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>The View menu</source>
        <translation>Das Menü Ansicht</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Take back a gesture before its end</source>
        <translation>Eine Geste vor ihrem Ende abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to the next view</source>
        <translation>Zur nächsten Ansicht</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Bring out the keys&apos; pointer; put it away</source>
        <translation>Tastaturzeiger einblenden; ausblenden</translation>
    </message>
    <message>
        <source>Space; Esc</source>
        <translation>Leertaste; Esc</translation>
    </message>
    <message>
        <source>Move that pointer, and pan at the edge</source>
        <translation>Diesen Zeiger bewegen, am Rand verschieben</translation>
    </message>
    <message>
        <source>Arrow keys; finely with Shift</source>
        <translation>Pfeiltasten; fein mit Umschalt</translation>
    </message>
    <message>
        <source>Click with it, or begin and end a drag</source>
        <translation>Damit klicken, oder ein Ziehen beginnen und beenden</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Open a doubtful place from its sheet</source>
        <translation>Eine unsichere Stelle aus der Übersicht öffnen</translation>
    </message>
    <message>
        <source>Click, or its number</source>
        <translation>Klick oder ihre Nummer</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>About Retinacast</source>
        <translation>Über Retinacast</translation>
    </message>
    <message>
        <source>Retinacast %1</source>
        <translation>Retinacast %1</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.

This is research software. It is not a cleared medical device.

Licensed under the Apache License 2.0.</source>
        <translation>Misst Netzhautatrophie bei Morbus Stargardt und sagt sie vorher.

Dies ist Forschungssoftware und kein zugelassenes Medizinprodukt.

Lizenziert unter der Apache License 2.0.</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Retinacast</source>
        <translation>Über &amp;Retinacast</translation>
    </message>
</context>
<context>
    <name>HistoryFigures</name>
    <message>
        <source>first visit</source>
        <translation>erste Visite</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>zweifelhaft</translation>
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
        <translation>nicht registriert</translation>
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
        <translation>erwartet in %1 Monaten</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>Fovea</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>Whose Is This?</source>
        <translation>Zu wem gehört das?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>The file gives no patient ID. Say whose it is.</source>
        <translation>Die Datei nennt keine Patienten-ID. Geben Sie an, zu wem sie gehört.</translation>
    </message>
    <message>
        <source>The archive has this ID with another name, date of birth or spelling. Say whether that is the same person.</source>
        <translation>Das Archiv führt diese ID mit anderem Namen, Geburtsdatum oder anderer Schreibweise. Geben Sie an, ob es dieselbe Person ist.</translation>
    </message>
    <message>
        <source>Give this answer for the other series that state the same (%L1)</source>
        <translation>Ebenso für die übrigen Serien mit denselben Angaben (%L1)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Retinacast is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Retinacast.</translation>
    </message>
    <message>
        <source>The translations were made by a language model. No clinician has checked them.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell. Sie wurden nicht ärztlich geprüft.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Sprac&amp;he (Language)</translation>
    </message>
    <message>
        <source>That of the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>LeadingFigures</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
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
        <translation>%1 Dieser B-Scan bleibt eine Lücke.</translation>
    </message>
    <message>
        <source>%1 The row is left out.</source>
        <translation>%1 Die Zeile wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has no measured visit, and gets no report.</source>
        <translation>%1 hat keine vermessene Visite und erhält keinen Bericht.</translation>
    </message>
    <message>
        <source>%1 mm² may or may not be DDAF; a grader should decide.</source>
        <translation>Bei %1 mm² ist offen, ob es DDAF ist; ein Befunder sollte entscheiden.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1, %2: The visit is left out. %3</source>
        <translation>%1, %2: Die Visite wird ausgelassen. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>-</source>
        <translation>-</translation>
    </message>
    <message>
        <source>A DICOM object could not be written (%1).</source>
        <translation>Ein DICOM-Objekt ließ sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>A patient needs an identifier.</source>
        <translation>Ein Patient braucht eine Kennung.</translation>
    </message>
    <message>
        <source>A picture cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>Ein Bild kann keine Pixel von %1 µm haben; geben Sie die Größe in Mikrometern an.</translation>
    </message>
    <message>
        <source>A rate needs two visits.</source>
        <translation>Eine Rate braucht zwei Visiten.</translation>
    </message>
    <message>
        <source>A report needs the scan&apos;s layers; find them first.</source>
        <translation>Ein Bericht braucht die Schichten des Scans; lassen Sie sie zuerst finden.</translation>
    </message>
    <message>
        <source>A scale is unknown.</source>
        <translation>Ein Maßstab ist unbekannt.</translation>
    </message>
    <message>
        <source>A stored result is cut short.</source>
        <translation>Ein gespeichertes Ergebnis ist abgeschnitten.</translation>
    </message>
    <message>
        <source>A visit lacks the measured picture that is needed.</source>
        <translation>Einer Visite fehlt das nötige vermessene Bild.</translation>
    </message>
    <message>
        <source>Added the patient.</source>
        <translation>Patient angelegt.</translation>
    </message>
    <message>
        <source>Another patient has the identifier %1.</source>
        <translation>Ein anderer Patient hat die Kennung %1.</translation>
    </message>
    <message>
        <source>Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF.</source>
        <translation>Läsion freigegeben, mit %1 mm² DDAF und %2 mm² QDAF.</translation>
    </message>
    <message>
        <source>Approved the lines, with %1 mm² of EZ loss and %2 mm² of RPE loss.</source>
        <translation>Linien freigegeben, mit %1 mm² EZ-Verlust und %2 mm² RPE-Verlust.</translation>
    </message>
    <message>
        <source>Approved the registration.</source>
        <translation>Registrierung freigegeben.</translation>
    </message>
    <message>
        <source>At its pixel size the fundus picture is %1 mm across, but only %2 to %3 mm can be used. Check the pixel size.</source>
        <translation>Bei dieser Pixelgröße misst das Fundusbild %1 mm, nutzbar sind aber nur %2 bis %3 mm. Prüfen Sie die Pixelgröße.</translation>
    </message>
    <message>
        <source>At its spacing the scan is over %1 mm across. Check the spacing.</source>
        <translation>Bei diesen Pixelabständen misst der Scan über %1 mm. Prüfen Sie die Pixelabstände.</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this machine or this build has no usable GPU.</source>
        <translation>CUDA wurde verlangt, aber dieser Rechner oder diese Programmversion hat keine nutzbare GPU.</translation>
    </message>
    <message>
        <source>Changed the date of series %1 from %2 to %3.</source>
        <translation>Datum der Serie %1 von %2 auf %3 geändert.</translation>
    </message>
    <message>
        <source>Changed the eye of series %1 from %2 to %3.</source>
        <translation>Auge der Serie %1 von %2 auf %3 geändert.</translation>
    </message>
    <message>
        <source>Changed the patient from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Patient von „%1“ in „%2“ geändert.</translation>
    </message>
    <message>
        <source>Chose series %1 for the analysis.</source>
        <translation>Serie %1 für die Analyse gewählt.</translation>
    </message>
    <message>
        <source>Confirmed that files with other personal details are this patient&apos;s.</source>
        <translation>Bestätigt, dass Dateien mit anderen Personendaten zu diesem Patienten gehören.</translation>
    </message>
    <message>
        <source>Corrected the lesion.</source>
        <translation>Läsion korrigiert.</translation>
    </message>
    <message>
        <source>Corrected the lines.</source>
        <translation>Linien korrigiert.</translation>
    </message>
    <message>
        <source>DICOM cannot hold an identifier with a backslash, a control character or over %1 characters. Change the patient&apos;s identifier.</source>
        <translation>DICOM fasst keine Kennung mit Backslash, Steuerzeichen oder mehr als %1 Zeichen. Ändern Sie die Kennung des Patienten.</translation>
    </message>
    <message>
        <source>DICOM objects go into the patient&apos;s study, so they cannot be de-identified.</source>
        <translation>DICOM-Objekte gehen in die Studie des Patienten ein und lassen sich daher nicht pseudonymisieren.</translation>
    </message>
    <message>
        <source>Deleted a patient.</source>
        <translation>Patient gelöscht.</translation>
    </message>
    <message>
        <source>Entries are missing from the log.</source>
        <translation>Im Protokoll fehlen Einträge.</translation>
    </message>
    <message>
        <source>Exported data.</source>
        <translation>Daten exportiert.</translation>
    </message>
    <message>
        <source>Exported de-identified data.</source>
        <translation>Pseudonymisierte Daten exportiert.</translation>
    </message>
    <message>
        <source>Fewer than three pairs cannot check each other. Add more; six or more are best.</source>
        <translation>Weniger als drei Paare können einander nicht prüfen. Fügen Sie weitere hinzu; am besten sind sechs oder mehr.</translation>
    </message>
    <message>
        <source>Gave series %1 a visit of its own.</source>
        <translation>Serie %1 eine eigene Visite gegeben.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lesion.</source>
        <translation>Korrekturen der Läsion verworfen.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lines.</source>
        <translation>Korrekturen der Linien verworfen.</translation>
    </message>
    <message>
        <source>Gave up the placed landmarks.</source>
        <translation>Gesetzte Landmarken verworfen.</translation>
    </message>
    <message>
        <source>Had the FAF registered.</source>
        <translation>FAF registrieren lassen.</translation>
    </message>
    <message>
        <source>Had the lesion proposed.</source>
        <translation>Läsion vorschlagen lassen.</translation>
    </message>
    <message>
        <source>Had the lines found.</source>
        <translation>Linien suchen lassen.</translation>
    </message>
    <message>
        <source>Imported a picture as series %1.</source>
        <translation>Bild als Serie %1 importiert.</translation>
    </message>
    <message>
        <source>Imported a scan as series %1.</source>
        <translation>Scan als Serie %1 importiert.</translation>
    </message>
    <message>
        <source>It cannot follow the visit of %1. %2</source>
        <translation>Sie kann nicht auf die Visite vom %1 folgen. %2</translation>
    </message>
    <message>
        <source>It could not be analysed.</source>
        <translation>Sie ließ sich nicht analysieren.</translation>
    </message>
    <message>
        <source>It has neither a scan nor a FAF.</source>
        <translation>Sie hat weder Scan noch FAF.</translation>
    </message>
    <message>
        <source>It has no FAF, and so no DDAF.</source>
        <translation>Sie hat keine FAF und daher keine DDAF.</translation>
    </message>
    <message>
        <source>It has no raster and no FAF with a scale in which to measure an area.</source>
        <translation>Sie hat kein Raster und keine FAF mit Maßstab, worin sich eine Fläche messen ließe.</translation>
    </message>
    <message>
        <source>It has no scan, and no picture that is known to be a FAF.</source>
        <translation>Sie hat keinen Scan und kein Bild, das sicher eine FAF ist.</translation>
    </message>
    <message>
        <source>It has not been analysed yet.</source>
        <translation>Sie wurde noch nicht analysiert.</translation>
    </message>
    <message>
        <source>It is in no pair of an approved scan and an approved FAF %1 months later, give or take %2 days.</source>
        <translation>Sie gehört zu keinem Paar aus freigegebenem Scan und freigegebener FAF %1 Monate später, ± %2 Tage.</translation>
    </message>
    <message>
        <source>It is marked as ungradable.</source>
        <translation>Sie ist als nicht auswertbar markiert.</translation>
    </message>
    <message>
        <source>It is not approved.</source>
        <translation>Sie ist nicht freigegeben.</translation>
    </message>
    <message>
        <source>It is not known whether this is a right or a left eye.</source>
        <translation>Es ist nicht bekannt, ob dies ein rechtes oder ein linkes Auge ist.</translation>
    </message>
    <message>
        <source>It is ungradable.</source>
        <translation>Sie ist nicht auswertbar.</translation>
    </message>
    <message>
        <source>It was changed while the cohort was being read.</source>
        <translation>Sie wurde geändert, während die Kohorte gelesen wurde.</translation>
    </message>
    <message>
        <source>Its FAF is not registered to its scan.</source>
        <translation>Ihre FAF ist nicht zu ihrem Scan registriert.</translation>
    </message>
    <message>
        <source>Its eye or its date is unknown.</source>
        <translation>Ihr Auge oder ihr Datum ist unbekannt.</translation>
    </message>
    <message>
        <source>Its lines are not written as DICOM, which needs a raster with a scale, an eye and a date.</source>
        <translation>Ihre Linien werden nicht als DICOM geschrieben; dafür braucht es ein Raster mit Maßstab, Auge und Datum.</translation>
    </message>
    <message>
        <source>Its scale is nominal. scan.dcm says so only in a comment, and viewers will take it as measured.</source>
        <translation>Ihr Maßstab ist nominell. scan.dcm sagt das nur in einem Kommentar, und Betrachter halten ihn für gemessen.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of another visit.</source>
        <translation>Ihr Scan ist derselbe wie der einer anderen Visite.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of line %1.</source>
        <translation>Ihr Scan ist derselbe wie der in Zeile %1.</translation>
    </message>
    <message>
        <source>Landmark %1 lies %2 µm from where the others put it.</source>
        <translation>Landmarke %1 liegt %2 µm von der Stelle, die die anderen ergeben.</translation>
    </message>
    <message>
        <source>Line %1 has other files for this eye and date.</source>
        <translation>Zeile %1 hat für dieses Auge und Datum andere Dateien.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable.</source>
        <translation>Visite als nicht auswertbar markiert.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable: %1</source>
        <translation>Visite als nicht auswertbar markiert: %1</translation>
    </message>
    <message>
        <source>Moved series %1 here from another patient.</source>
        <translation>Serie %1 von einem anderen Patienten hierher verschoben.</translation>
    </message>
    <message>
        <source>Moved series %1 to another patient.</source>
        <translation>Serie %1 zu einem anderen Patienten verschoben.</translation>
    </message>
    <message>
        <source>No B-scan of the scan can be graded.</source>
        <translation>Kein B-Scan des Scans ist auswertbar.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU with a suitable driver was found, so the networks run on the CPU.</source>
        <translation>Es wurde keine NVIDIA-GPU mit passendem Treiber gefunden, daher laufen die Netze auf der CPU.</translation>
    </message>
    <message>
        <source>No retina was found in these pictures, so they are not measured. They may not be B-scans.</source>
        <translation>In diesen Bildern wurde keine Netzhaut gefunden, daher werden sie nicht vermessen. Vielleicht sind es keine B-Scans.</translation>
    </message>
    <message>
        <source>No visit has a lesion large enough for a rate.</source>
        <translation>Keine Visite hat eine Läsion, die für eine Rate groß genug ist.</translation>
    </message>
    <message>
        <source>No visit of the patient can be reported. Of the first: %1</source>
        <translation>Über keine Visite des Patienten lässt sich berichten. Zur ersten: %1</translation>
    </message>
    <message>
        <source>None of its follow-ups can be used.</source>
        <translation>Keine ihrer Folgevisiten ist brauchbar.</translation>
    </message>
    <message>
        <source>None of the corrected scans has a line to learn from.</source>
        <translation>Keiner der korrigierten Scans hat eine Linie, aus der sich lernen lässt.</translation>
    </message>
    <message>
        <source>Part of the FAF is too dark to judge.</source>
        <translation>Ein Teil der FAF ist zu dunkel für eine Beurteilung.</translation>
    </message>
    <message>
        <source>Part of the lesion is doubtful.</source>
        <translation>Ein Teil der Läsion ist unsicher.</translation>
    </message>
    <message>
        <source>Patient %1 is left out of the DICOM export. %2</source>
        <translation>Patient %1 wird im DICOM-Export ausgelassen. %2</translation>
    </message>
    <message>
        <source>Patient %1 was changed during the export. Export again.</source>
        <translation>Patient %1 wurde während des Exports geändert. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Patient %1, eye %2, visit of %3: %4</source>
        <translation>Patient %1, Auge %2, Visite vom %3: %4</translation>
    </message>
    <message>
        <source>Placed the landmarks.</source>
        <translation>Landmarken gesetzt.</translation>
    </message>
    <message>
        <source>Printed a report.</source>
        <translation>Bericht gedruckt.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing; the installation is incomplete.</source>
        <translation>Der SQLite-Treiber von Qt fehlt; die Installation ist unvollständig.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Regions count as DDAF only from %1 % darkness, and as QDAF from %2 %.</source>
        <translation>Areale zählen erst ab %1 % Dunkelheit als DDAF und ab %2 % als QDAF.</translation>
    </message>
    <message>
        <source>Removed an original file of series %1, since it also held a deleted patient. The series stays.</source>
        <translation>Eine Originaldatei der Serie %1 entfernt, da sie auch einen gelöschten Patienten enthielt. Die Serie bleibt.</translation>
    </message>
    <message>
        <source>Replaced damaged files of series %1.</source>
        <translation>Beschädigte Dateien der Serie %1 ersetzt.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lesion.</source>
        <translation>Frühere Version der Läsion wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lines.</source>
        <translation>Frühere Version der Linien wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the registration.</source>
        <translation>Frühere Version der Registrierung wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored the archive from a backup.</source>
        <translation>Archiv aus einer Sicherung wiederhergestellt.</translation>
    </message>
    <message>
        <source>Series %1 is a picture, not a scan.</source>
        <translation>Serie %1 ist ein Bild, kein Scan.</translation>
    </message>
    <message>
        <source>Series %1 is a scan, not a picture.</source>
        <translation>Serie %1 ist ein Scan, kein Bild.</translation>
    </message>
    <message>
        <source>Set the pixels of series %1 to %2 × %3 µm.</source>
        <translation>Pixel der Serie %1 auf %2 × %3 µm gesetzt.</translation>
    </message>
    <message>
        <source>Set the spacing of series %1 to %2, %3 and %4 µm.</source>
        <translation>Pixelabstände der Serie %1 auf %2; %3 und %4 µm gesetzt.</translation>
    </message>
    <message>
        <source>Set this eye&apos;s least darkness to %1 % for DDAF and %2 % for QDAF.</source>
        <translation>Mindestdunkelheit dieses Auges auf %1 % für DDAF und %2 % für QDAF gesetzt.</translation>
    </message>
    <message>
        <source>Some lines are doubtful.</source>
        <translation>Einige Linien sind unsicher.</translation>
    </message>
    <message>
        <source>Someone else has changed this patient meanwhile, so your change was not saved.</source>
        <translation>Jemand anderes hat diesen Patienten inzwischen geändert, daher wurde Ihre Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>Someone else has changed this visit meanwhile, so your change was not saved.</source>
        <translation>Jemand anderes hat diese Visite inzwischen geändert, daher wurde Ihre Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>Switched off this eye&apos;s least darkness for lesions.</source>
        <translation>Mindestdunkelheit für Läsionen dieses Auges abgeschaltet.</translation>
    </message>
    <message>
        <source>The %1-month model is damaged: its answer is not a finite number.</source>
        <translation>Das %1-Monats-Modell ist beschädigt: Seine Antwort ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>The B-scans are %1 µm apart, and a forecast needs at most %2 µm.</source>
        <translation>Die B-Scans liegen %1 µm auseinander, und eine Vorhersage erlaubt höchstens %2 µm.</translation>
    </message>
    <message>
        <source>The FAF could not be graded.</source>
        <translation>Die FAF konnte nicht ausgewertet werden.</translation>
    </message>
    <message>
        <source>The FAF could not be registered.</source>
        <translation>Die FAF ließ sich nicht registrieren.</translation>
    </message>
    <message>
        <source>The FAF has no scale, so it is neither registered nor measured. Give the size of its pixels.</source>
        <translation>Die FAF hat keinen Maßstab und wird daher weder registriert noch vermessen. Geben Sie die Pixelgröße an.</translation>
    </message>
    <message>
        <source>The FAF is not registered to the scan, so no forecast uses it. %1</source>
        <translation>Die FAF ist nicht zum Scan registriert und geht daher in keine Vorhersage ein. %1</translation>
    </message>
    <message>
        <source>The FAF picture does not belong to the scan. %1</source>
        <translation>Das FAF-Bild gehört nicht zum Scan. %1</translation>
    </message>
    <message>
        <source>The FAF shows none of the scanned area.</source>
        <translation>Die FAF zeigt nichts von der gescannten Fläche.</translation>
    </message>
    <message>
        <source>The FAF was taken %1 days from the scan, so no forecast uses it.</source>
        <translation>Die FAF liegt %1 Tage vom Scan entfernt und geht daher in keine Vorhersage ein.</translation>
    </message>
    <message>
        <source>The FAF&apos;s lesion has not been approved by a grader.</source>
        <translation>Die Läsion der FAF wurde von keinem Befunder freigegeben.</translation>
    </message>
    <message>
        <source>The FAF&apos;s registration has not been approved by a grader.</source>
        <translation>Die Registrierung der FAF wurde von keinem Befunder freigegeben.</translation>
    </message>
    <message>
        <source>The GPU failed, so the networks run on the CPU. It reported: %1</source>
        <translation>Die GPU ist ausgefallen, daher laufen die Netze auf der CPU. Sie meldete: %1</translation>
    </message>
    <message>
        <source>The GPU has too little free memory, so the networks run on the CPU.</source>
        <translation>Die GPU hat zu wenig freien Speicher, daher laufen die Netze auf der CPU.</translation>
    </message>
    <message>
        <source>The analysis broke off (%1).</source>
        <translation>Die Analyse brach ab (%1).</translation>
    </message>
    <message>
        <source>The analysis failed.</source>
        <translation>Die Analyse ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The archive has no series %1.</source>
        <translation>Das Archiv hat keine Serie %1.</translation>
    </message>
    <message>
        <source>The archive is damaged: it holds the unknown word &quot;%1&quot;.</source>
        <translation>Das Archiv ist beschädigt: Es enthält das unbekannte Wort „%1“.</translation>
    </message>
    <message>
        <source>The archive knows the identifier %1 with another name, birth date or spelling.</source>
        <translation>Das Archiv kennt die Kennung %1 mit anderem Namen, Geburtsdatum oder anderer Schreibweise.</translation>
    </message>
    <message>
        <source>The clinic&apos;s name may have up to %1 characters, and the comment up to %2.</source>
        <translation>Der Name der Klinik darf bis zu %1 Zeichen haben, der Kommentar bis zu %2.</translation>
    </message>
    <message>
        <source>The corrections were not kept, because that day&apos;s visit analyses other series.</source>
        <translation>Die Korrekturen wurden nicht übernommen, weil die Visite dieses Tages andere Serien auswertet.</translation>
    </message>
    <message>
        <source>The database is damaged (%1).</source>
        <translation>Die Datenbank ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>The database&apos;s table %1 refers to something that is gone.</source>
        <translation>Die Datenbanktabelle %1 verweist auf etwas, das fehlt.</translation>
    </message>
    <message>
        <source>The date is unknown.</source>
        <translation>Das Datum ist unbekannt.</translation>
    </message>
    <message>
        <source>The eye is unknown.</source>
        <translation>Das Auge ist unbekannt.</translation>
    </message>
    <message>
        <source>The fixed point lies far outside any picture.</source>
        <translation>Der feste Punkt liegt weit außerhalb jedes Bilds.</translation>
    </message>
    <message>
        <source>The fovea is estimated from the FAF alone, so the figures about it are less sure.</source>
        <translation>Die Fovea ist allein aus der FAF geschätzt; die Werte dazu sind daher weniger sicher.</translation>
    </message>
    <message>
        <source>The fundus picture has no scale. Give the size of its pixels.</source>
        <translation>Das Fundusbild hat keinen Maßstab. Geben Sie die Pixelgröße an.</translation>
    </message>
    <message>
        <source>The landmarks contradict each other. Move or delete the pair with the largest error.</source>
        <translation>Die Landmarken widersprechen einander. Verschieben oder löschen Sie das Paar mit dem größten Fehler.</translation>
    </message>
    <message>
        <source>The landmarks lie almost on one line. Add some well to the side of it.</source>
        <translation>Die Landmarken liegen fast auf einer Geraden. Fügen Sie welche deutlich seitlich davon hinzu.</translation>
    </message>
    <message>
        <source>The landmarks lie too close together to fix the rest of the picture. Add some far from them.</source>
        <translation>Die Landmarken liegen zu dicht beieinander, um den Rest des Bilds festzulegen. Fügen Sie weit entfernte hinzu.</translation>
    </message>
    <message>
        <source>The landmarks would mirror the picture. Check that both pictures show the same eye and that no pairs are swapped.</source>
        <translation>Die Landmarken würden das Bild spiegeln. Prüfen Sie, ob beide Bilder dasselbe Auge zeigen und keine Paare vertauscht sind.</translation>
    </message>
    <message>
        <source>The landmarks would shrink or stretch the picture more than two pictures of one eye can differ. Check the pairs and the pixel size.</source>
        <translation>Die Landmarken würden das Bild stärker stauchen oder dehnen, als zwei Bilder eines Auges abweichen können. Prüfen Sie die Paare und die Pixelgröße.</translation>
    </message>
    <message>
        <source>The landmarks would turn the picture by more than %1°. Check that no pairs are swapped.</source>
        <translation>Die Landmarken würden das Bild um mehr als %1° drehen. Prüfen Sie, ob Paare vertauscht sind.</translation>
    </message>
    <message>
        <source>The lesion is new at the latest visit, so it has no rate yet.</source>
        <translation>Die Läsion ist bei der letzten Visite neu und hat daher noch keine Rate.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share.</source>
        <translation>Die Läsion reicht über die gemeinsame Fläche der Visiten hinaus.</translation>
    </message>
    <message>
        <source>The mask has %1 × %2 pixels, but the FAF has %3 × %4.</source>
        <translation>Die Maske hat %1 × %2 Pixel, die FAF aber %3 × %4.</translation>
    </message>
    <message>
        <source>The middle of the scan has no Bruch&apos;s membrane, as in a scan of the optic disc.</source>
        <translation>In der Mitte des Scans fehlt die Bruch-Membran, wie bei einem Scan der Papille.</translation>
    </message>
    <message>
        <source>The moving point lies outside its picture of %1 × %2 pixels.</source>
        <translation>Der bewegte Punkt liegt außerhalb seines Bilds von %1 × %2 Pixeln.</translation>
    </message>
    <message>
        <source>The outer lines are doubtful or missing in %1 % of the scan, so loss is not measured.</source>
        <translation>Die äußeren Linien sind in %1 % des Scans unsicher oder fehlen, daher wird kein Verlust gemessen.</translation>
    </message>
    <message>
        <source>The patient has no visit.</source>
        <translation>Der Patient hat keine Visite.</translation>
    </message>
    <message>
        <source>The patient is deleted, but traces remain until the archive is next opened. %1</source>
        <translation>Der Patient ist gelöscht, aber bis zum nächsten Öffnen des Archivs bleiben Spuren. %1</translation>
    </message>
    <message>
        <source>The patient is no longer in the archive.</source>
        <translation>Der Patient ist nicht mehr im Archiv.</translation>
    </message>
    <message>
        <source>The picture does not look like blue autofluorescence, so it is not graded.</source>
        <translation>Das Bild sieht nicht nach blauer Autofluoreszenz aus und wird daher nicht ausgewertet.</translation>
    </message>
    <message>
        <source>The picture is no mask: it has more than three greys. Mark DDAF in white and QDAF in mid-grey, on black.</source>
        <translation>Das Bild ist keine Maske: Es hat mehr als drei Graustufen. Markieren Sie DDAF weiß und QDAF mittelgrau, auf Schwarz.</translation>
    </message>
    <message>
        <source>The picture is not blue autofluorescence, by its file&apos;s own account.</source>
        <translation>Laut seiner Datei ist das Bild keine Blaulicht-Autofluoreszenz.</translation>
    </message>
    <message>
        <source>The picture is too blurred to be graded.</source>
        <translation>Das Bild ist zu unscharf für eine Auswertung.</translation>
    </message>
    <message>
        <source>The picture is too dark or too noisy to be graded.</source>
        <translation>Das Bild ist zu dunkel oder zu verrauscht für eine Auswertung.</translation>
    </message>
    <message>
        <source>The pictures share too few clear vessel branchings to be sure of the fit. Place landmarks by hand.</source>
        <translation>Die Bilder haben für eine sichere Anpassung zu wenige deutliche Gefäßgabeln gemeinsam. Setzen Sie Landmarken von Hand.</translation>
    </message>
    <message>
        <source>The pictures were not registered. %1</source>
        <translation>Die Bilder wurden nicht registriert. %1</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>Der Drucker ließ sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The retina is lifted, as by fluid or a scar, so loss cannot be measured.</source>
        <translation>Die Netzhaut ist abgehoben, etwa durch Flüssigkeit oder eine Narbe, daher ist kein Verlust messbar.</translation>
    </message>
    <message>
        <source>The retina is swollen to over %1 µm, as by oedema or fluid, so loss cannot be measured.</source>
        <translation>Die Netzhaut ist auf über %1 µm geschwollen, etwa durch Ödem oder Flüssigkeit, daher ist kein Verlust messbar.</translation>
    </message>
    <message>
        <source>The retina&apos;s layers were found in only %1 % of the scan, and a forecast needs half.</source>
        <translation>Die Netzhautschichten wurden nur in %1 % des Scans gefunden, und eine Vorhersage braucht die Hälfte.</translation>
    </message>
    <message>
        <source>The scan could not be measured.</source>
        <translation>Der Scan konnte nicht vermessen werden.</translation>
    </message>
    <message>
        <source>The scan has %1 B-scans, and a forecast needs at least %2.</source>
        <translation>Der Scan hat %1 B-Scans, und eine Vorhersage braucht mindestens %2.</translation>
    </message>
    <message>
        <source>The scan has no localizer and is no raster with a scale, so no picture can be registered to it.</source>
        <translation>Der Scan hat kein Übersichtsbild und ist kein Raster mit Maßstab, daher lässt sich kein Bild zu ihm registrieren.</translation>
    </message>
    <message>
        <source>The scan is %1 mm across, and a forecast needs at least %2 mm.</source>
        <translation>Der Scan misst %1 mm, und eine Vorhersage braucht mindestens %2 mm.</translation>
    </message>
    <message>
        <source>The scan is not a raster of parallel B-scans, so it has no en face view.</source>
        <translation>Der Scan ist kein Raster paralleler B-Scans und hat daher keine En-face-Ansicht.</translation>
    </message>
    <message>
        <source>The scan is unlike those that the model was trained on: its %1 map has a median of %2, outside %3 to %4.</source>
        <translation>Der Scan gleicht nicht denen, mit denen das Modell trainiert wurde: Seine Karte „%1“ hat einen Median von %2, außerhalb von %3 bis %4.</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing is unknown.</source>
        <translation>Die Pixelabstände des Scans sind unbekannt.</translation>
    </message>
    <message>
        <source>The series has no patient identifier.</source>
        <translation>Die Serie hat keine Patientenkennung.</translation>
    </message>
    <message>
        <source>The series is of %1, and the visit of %2.</source>
        <translation>Die Serie zeigt %1, die Visite %2.</translation>
    </message>
    <message>
        <source>The series is of another patient than the visit.</source>
        <translation>Die Serie stammt von einem anderen Patienten als die Visite.</translation>
    </message>
    <message>
        <source>The series was taken %1 days from the visit, so it is a visit of its own.</source>
        <translation>Die Serie liegt %1 Tage von der Visite entfernt und ist daher eine eigene Visite.</translation>
    </message>
    <message>
        <source>The slab %1 has no feature &quot;%2&quot;.</source>
        <translation>Der Slab %1 hat kein Merkmal „%2“.</translation>
    </message>
    <message>
        <source>The slab %1 has none of the chosen features.</source>
        <translation>Der Slab %1 hat keines der gewählten Merkmale.</translation>
    </message>
    <message>
        <source>The two visits do not both have a measured DDAF or RPE loss.</source>
        <translation>Nicht bei beiden Visiten ist DDAF oder RPE-Verlust gemessen.</translation>
    </message>
    <message>
        <source>The vessels of the two pictures could not be matched. Check that both show the same eye and that the pixel size is right, or place landmarks by hand.</source>
        <translation>Die Gefäße der beiden Bilder ließen sich nicht zuordnen. Prüfen Sie, ob beide dasselbe Auge zeigen und die Pixelgröße stimmt, oder setzen Sie Landmarken von Hand.</translation>
    </message>
    <message>
        <source>The vessels of the visits could not be matched. Check that they show one eye.</source>
        <translation>Die Gefäße der Visiten ließen sich nicht zuordnen. Prüfen Sie, ob sie dasselbe Auge zeigen.</translation>
    </message>
    <message>
        <source>does not allow this to %1, who is not admitted as staff or lacks a right (%2).</source>
        <translation>erlaubt das für %1 nicht: Die Rolle ist nicht als Personal zugelassen, oder ihr fehlt ein Recht (%2).</translation>
    </message>
    <message>
        <source>is missing or damaged; import its original again, or replace it with the file of that name from a backup.</source>
        <translation>fehlt oder ist beschädigt; importieren Sie das Original erneut, oder ersetzen Sie die Datei durch die gleichnamige aus einer Sicherung.</translation>
    </message>
    <message>
        <source>is named as angiography, whose pixels show flow; it can be viewed, but is not measured.</source>
        <translation>ist als Angiografie bezeichnet, deren Pixel den Blutfluss zeigen; der Scan kann angezeigt werden, wird aber nicht vermessen.</translation>
    </message>
    <message>
        <source>is the index of a DICOM disc, and %1 of the files that it lists are not with it; copy the whole disc.</source>
        <translation>ist das Verzeichnis eines DICOM-Datenträgers, und %1 der darin genannten Dateien fehlen; kopieren Sie den ganzen Datenträger.</translation>
    </message>
    <message>
        <source>keeps its patient&apos;s details encrypted, so you must say whose it is.</source>
        <translation>enthält die Patientendaten verschlüsselt; geben Sie daher an, zu wem die Datei gehört.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>states a scale that looks like a converter&apos;s default, so its areas are estimates; give the device&apos;s scale if you have it.</source>
        <translation>nennt einen Maßstab, der wie die Vorgabe eines Konverters aussieht; die Flächen sind daher Schätzungen. Geben Sie den Maßstab des Geräts an, wenn Sie ihn kennen.</translation>
    </message>
    <message>
        <source>treatment %1</source>
        <translation>Behandlung %1</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>was not attached: its picture has no scale, or is not the FAF that its visit analyses. Mend that, or run `batch` if a scan can give the scale, and import again.</source>
        <translation>wurde nicht übernommen: Das Bild hat keinen Maßstab oder ist nicht die ausgewertete FAF der Visite. Beheben Sie das, oder führen Sie `batch` aus, wenn ein Scan den Maßstab liefern kann, und importieren Sie erneut.</translation>
    </message>
    <message>
        <source>would pass the limit of 4 GiB for what is unpacked at once; unpack it yourself.</source>
        <translation>würde die Grenze von 4 GiB für gleichzeitig Entpacktes überschreiten; entpacken Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>The visit has no measured lesion.</source>
        <translation>Die Visite hat keine vermessene Läsion.</translation>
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
        <translation>%1 (Name ungeprüft)</translation>
    </message>
    <message>
        <source>%1 Reason for the change: %2</source>
        <translation>%1 Grund der Änderung: %2</translation>
    </message>
    <message>
        <source>%1 broke off the connection; try again, and if that lasts, ask its administrator whether the AE title %2 may do this.</source>
        <translation>%1 hat die Verbindung abgebrochen; versuchen Sie es erneut, und fragen Sie sonst die Administration, ob der AE-Titel %2 dies darf.</translation>
    </message>
    <message>
        <source>%1 cannot be reached; check its host and port, and that it is running.</source>
        <translation>%1 ist nicht erreichbar; prüfen Sie Host und Port, und ob der Server läuft.</translation>
    </message>
    <message>
        <source>%1 could not be matched to the other visits.</source>
        <translation>%1 ließ sich nicht mit den anderen Visiten registrieren.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 hat nicht innerhalb von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not hand over all that it lists (status %2).</source>
        <translation>%1 hat nicht alles Aufgelistete übergeben (Status %2).</translation>
    </message>
    <message>
        <source>%1 did not take the call; check its port, and whether it expects TLS or a certificate of ours.</source>
        <translation>%1 hat die Verbindung nicht angenommen; prüfen Sie den Port, und ob TLS oder ein Zertifikat von uns erwartet wird.</translation>
    </message>
    <message>
        <source>%1 does not match another visit&apos;s. One of them may be of another eye.</source>
        <translation>%1 passt nicht zu der einer anderen Visite. Eine davon zeigt vielleicht ein anderes Auge.</translation>
    </message>
    <message>
        <source>%1 does not match the eye&apos;s other visits, and is left out. It may be poor, wrongly scaled or of another eye.</source>
        <translation>%1 passt nicht zu den anderen Visiten des Auges und wird ausgelassen. Sie ist vielleicht schlecht, falsch skaliert oder von einem anderen Auge.</translation>
    </message>
    <message>
        <source>%1 does not offer %2 to the AE title %3.</source>
        <translation>%1 bietet dem AE-Titel %3 %2 nicht an.</translation>
    </message>
    <message>
        <source>%1 gave an answer that DICOM does not allow.</source>
        <translation>%1 gab eine Antwort, die DICOM nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 grades in the trial %2, and until it is closed may see only their own tasks.</source>
        <translation>%1 befundet in der Studie %2 und sieht bis zu deren Abschluss nur die eigenen Aufgaben.</translation>
    </message>
    <message>
        <source>%1 has its disc on the wrong side. It may be of the other eye, or mirrored.</source>
        <translation>%1 hat die Papille auf der falschen Seite. Sie zeigt vielleicht das andere Auge oder ist gespiegelt.</translation>
    </message>
    <message>
        <source>%1 has jumped by %2 mm² since %3, more than growth and grading noise explain.</source>
        <translation>%1 ist seit dem %3 um %2 mm² gesprungen, mehr als Wachstum und Messrauschen erklären.</translation>
    </message>
    <message>
        <source>%1 has more than %2 matches; narrow the search.</source>
        <translation>%1 hat mehr als %2 Treffer; grenzen Sie die Suche ein.</translation>
    </message>
    <message>
        <source>%1 has no study of the eyes for the identifier %2.</source>
        <translation>%1 hat zur Kennung %2 keine Augenuntersuchung.</translation>
    </message>
    <message>
        <source>%1 has no such study for the identifier %2.</source>
        <translation>%1 hat zur Kennung %2 keine solche Untersuchung.</translation>
    </message>
    <message>
        <source>%1 has shrunk by %2 mm² since %3.</source>
        <translation>%1 ist seit dem %3 um %2 mm² geschrumpft.</translation>
    </message>
    <message>
        <source>%1 has this report already, in the study of %2.</source>
        <translation>%1 hat diesen Bericht schon, in der Untersuchung vom %2.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>Der %1 liegt vor der Geburt des Patienten.</translation>
    </message>
    <message>
        <source>%1 is busy; try again later.</source>
        <translation>%1 ist ausgelastet; versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>Der %1 liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>%1 is left out: it does not match this eye, and has its disc on the wrong side.</source>
        <translation>%1 wird ausgelassen: Sie passt nicht zu diesem Auge, und die Papille liegt auf der falschen Seite.</translation>
    </message>
    <message>
        <source>%1 is too long ago.</source>
        <translation>Der %1 liegt zu weit zurück.</translation>
    </message>
    <message>
        <source>%1 keeps sending objects that were not asked for.</source>
        <translation>%1 sendet fortwährend Objekte, die nicht angefordert wurden.</translation>
    </message>
    <message>
        <source>%1 leads the trial and sees all of it, so cannot grade or adjudicate.</source>
        <translation>%1 leitet die Studie und sieht alles, kann also weder befunden noch entscheiden.</translation>
    </message>
    <message>
        <source>%1 mm² that were DDAF on %2 are not outlined here.</source>
        <translation>%1 mm², die am %2 DDAF waren, sind hier nicht umrissen.</translation>
    </message>
    <message>
        <source>%1 refused the call, because its AE title is another.</source>
        <translation>%1 hat die Verbindung abgelehnt, weil sein AE-Titel anders lautet.</translation>
    </message>
    <message>
        <source>%1 refused the call; its administrator must allow the AE title %2.</source>
        <translation>%1 hat die Verbindung abgelehnt; die Administration muss den AE-Titel %2 zulassen.</translation>
    </message>
    <message>
        <source>%1 refused the search, or cut it short (status %2).</source>
        <translation>%1 hat die Suche abgelehnt oder abgebrochen (Status %2).</translation>
    </message>
    <message>
        <source>%1 refused to store it (status %2).</source>
        <translation>%1 hat das Speichern abgelehnt (Status %2).</translation>
    </message>
    <message>
        <source>%1 sent an object of more than %2 MiB, which is the limit.</source>
        <translation>%1 hat ein Objekt über der Grenze von %2 MiB gesendet.</translation>
    </message>
    <message>
        <source>%1 sent an object that is damaged or of another patient or study, which was refused.</source>
        <translation>%1 hat ein Objekt gesendet, das beschädigt ist oder zu einem anderen Patienten oder einer anderen Untersuchung gehört; es wurde abgelehnt.</translation>
    </message>
    <message>
        <source>%1 sent nothing (status %2); its administrator must enter the AE title %3 with this computer&apos;s address and port %4.</source>
        <translation>%1 hat nichts gesendet (Status %2); die Administration muss den AE-Titel %3 mit der Adresse dieses Rechners und Port %4 eintragen.</translation>
    </message>
    <message>
        <source>%1 shows the patient&apos;s other eye, by its vessels, and is left out.</source>
        <translation>%1 zeigt den Gefäßen nach das andere Auge des Patienten und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>%1 bis %2, %3</translation>
    </message>
    <message>
        <source>%1 would grow steadily if this visit and that of %2 changed places. Check the dates and outlines.</source>
        <translation>%1 wüchse stetig, wenn diese Visite und die vom %2 vertauscht würden. Prüfen Sie Daten und Umrisse.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2: By the vessels, its pixels measure %3 % of their stated size, so its own areas may be wrong. Check the scale.</source>
        <translation>%1, %2: Nach den Gefäßen messen die Pixel %3 % der angegebenen Größe; die eigenen Flächen können daher falsch sein. Prüfen Sie den Maßstab.</translation>
    </message>
    <message>
        <source>%1, %2: The visit is left out of the DICOM export. %3</source>
        <translation>%1, %2: Die Visite fehlt im DICOM-Export. %3</translation>
    </message>
    <message>
        <source>%1, %2: The visit&apos;s own files are left out. %3</source>
        <translation>%1, %2: Die Dateien dieser Visite fehlen im Export. %3</translation>
    </message>
    <message>
        <source>%1: %2 minus %3</source>
        <translation>%1: %2 minus %3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no number.</source>
        <translation>%1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1: a limit must be a whole number.</source>
        <translation>%1: Eine Grenze muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1: a limit must lie between %2 and %3.</source>
        <translation>%1: Eine Grenze muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>%1: the lower limit is above the upper one.</source>
        <translation>%1: Die untere Grenze liegt über der oberen.</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1; %2: %3</translation>
    </message>
    <message>
        <source>A fit needs %1 patients with approved visits at least %2 days apart, and there are %3. Simulated patients do not count.</source>
        <translation>Eine Anpassung braucht %1 Patienten mit freigegebenen Visiten im Abstand von mindestens %2 Tagen; vorhanden: %3. Simulierte Patienten zählen nicht.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>A reading needs either an area or the reason why it is ungradable.</source>
        <translation>Ein Befund braucht entweder eine Fläche oder den Grund, warum das Bild nicht auswertbar ist.</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>Ein Grund darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A server&apos;s address has the form postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>Die Adresse eines Servers hat die Form postgresql://BENUTZER@HOST:PORT/DATENBANK.</translation>
    </message>
    <message>
        <source>A server&apos;s address takes only the parameters sslrootcert, sslcert, sslkey, sslmode=verify-full, and timeout with 1 to 3600 seconds.</source>
        <translation>Die Adresse eines Servers erlaubt nur die Parameter sslrootcert, sslcert, sslkey, sslmode=verify-full und timeout mit 1 bis 3600 Sekunden.</translation>
    </message>
    <message>
        <source>A trial needs a slowing, a duration, two visits and a power from 50 to 99 %.</source>
        <translation>Eine Studie braucht eine Verlangsamung, eine Dauer, zwei Visiten und eine Teststärke von 50 bis 99 %.</translation>
    </message>
    <message>
        <source>ABCA4 variants</source>
        <translation>ABCA4-Varianten</translation>
    </message>
    <message>
        <source>Acuity, logMAR</source>
        <translation>Visus, logMAR</translation>
    </message>
    <message>
        <source>Added entry criteria: %1</source>
        <translation>Einschlusskriterien hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Added to the record: %1</source>
        <translation>In die klinischen Daten aufgenommen: %1</translation>
    </message>
    <message>
        <source>Adjudicated as ungradable</source>
        <translation>Entschieden: nicht auswertbar</translation>
    </message>
    <message>
        <source>Adjudicated: a third outline</source>
        <translation>Entschieden: ein dritter Umriss</translation>
    </message>
    <message>
        <source>Adjudicated: the reading of %1</source>
        <translation>Entschieden: der Befund von %1</translation>
    </message>
    <message>
        <source>Age, years</source>
        <translation>Alter, Jahre</translation>
    </message>
    <message>
        <source>An AE title has 1 to 16 ASCII characters, and no backslash.</source>
        <translation>Ein AE-Titel hat 1 bis 16 ASCII-Zeichen und keinen Backslash.</translation>
    </message>
    <message>
        <source>An acuity is of the right or the left eye.</source>
        <translation>Ein Visus gehört zum rechten oder zum linken Auge.</translation>
    </message>
    <message>
        <source>An acuity or a treatment needs its date.</source>
        <translation>Ein Visus oder eine Behandlung braucht ein Datum.</translation>
    </message>
    <message>
        <source>An ungradable visit cannot be approved. Choose Visit &gt; Return to Review first.</source>
        <translation>Eine nicht auswertbare Visite lässt sich nicht freigeben. Wählen Sie zuerst Visite &gt; Zurück zur Prüfung.</translation>
    </message>
    <message>
        <source>Awaits adjudication</source>
        <translation>Wartet auf Entscheidung</translation>
    </message>
    <message>
        <source>Before that change: %1</source>
        <translation>Vor dieser Änderung: %1</translation>
    </message>
    <message>
        <source>Began the lesion of %1 on %2 from the outline of %3.</source>
        <translation>Die Läsion von %1 am %2 mit dem Umriss vom %3 begonnen.</translation>
    </message>
    <message>
        <source>Began the trial %1.</source>
        <translation>Studie %1 begonnen.</translation>
    </message>
    <message>
        <source>Began to send the report to %1, study %2.</source>
        <translation>Senden des Berichts an %1 begonnen, Untersuchung %2.</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Being read</source>
        <translation>Wird befundet</translation>
    </message>
    <message>
        <source>Beyond this machine, a server is only used over TLS with a checked certificate. Leave sslmode out of the address.</source>
        <translation>Außerhalb dieses Rechners wird ein Server nur über TLS mit geprüftem Zertifikat benutzt. Lassen Sie sslmode in der Adresse weg.</translation>
    </message>
    <message>
        <source>Bias %1 mm, limits of agreement %2 to %3 mm, repeatability %4 mm. %5</source>
        <translation>Bias %1 mm, Übereinstimmungsgrenzen %2 bis %3 mm, Wiederholbarkeit %4 mm. %5</translation>
    </message>
    <message>
        <source>By the vessels, the FAF&apos;s pixels measure %1 % of their stated size.</source>
        <translation>Den Gefäßen nach messen die Pixel der FAF %1 % ihrer angegebenen Größe.</translation>
    </message>
    <message>
        <source>By the vessels, the OCT&apos;s spacing is %1 % of the stated one.</source>
        <translation>Den Gefäßen nach beträgt der Abstand der OCT %1 % des angegebenen.</translation>
    </message>
    <message>
        <source>Cases left out because only one grader could measure them: %1.</source>
        <translation>Ausgelassene Fälle, die nur ein Befunder messen konnte: %1.</translation>
    </message>
    <message>
        <source>Central subfield thickness</source>
        <translation>Dicke im zentralen Feld</translation>
    </message>
    <message>
        <source>Change of the root (eyes: %1). %2</source>
        <translation>Änderung der Wurzel (Augen: %1). %2</translation>
    </message>
    <message>
        <source>Changed since signed</source>
        <translation>Seit der Signatur geändert</translation>
    </message>
    <message>
        <source>Changed the entry criteria from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Einschlusskriterien von „%1“ in „%2“ geändert.</translation>
    </message>
    <message>
        <source>Changed the record from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Klinische Daten von „%1“ in „%2“ geändert.</translation>
    </message>
    <message>
        <source>Changed the report&apos;s comment.</source>
        <translation>Kommentar des Berichts geändert.</translation>
    </message>
    <message>
        <source>Choose at least one area to be read.</source>
        <translation>Wählen Sie mindestens eine Fläche, die befundet wird.</translation>
    </message>
    <message>
        <source>Closed the trial %1.</source>
        <translation>Studie %1 abgeschlossen.</translation>
    </message>
    <message>
        <source>Confirmed that series %1 shows this eye.</source>
        <translation>Bestätigt, dass Serie %1 dieses Auge zeigt.</translation>
    </message>
    <message>
        <source>Confirmed the order of the B-scans of series %1.</source>
        <translation>Reihenfolge der B-Scans von Serie %1 bestätigt.</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>DDAF foci</source>
        <translation>DDAF-Herde</translation>
    </message>
    <message>
        <source>Dice (pairs: %1): mean %2, lowest %3.</source>
        <translation>Dice (Paare: %1): Mittel %2, Minimum %3.</translation>
    </message>
    <message>
        <source>Doubtful B-scans: %1 of %2.</source>
        <translation>Zweifelhafte B-Scans: %1 von %2.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1, with %2 mm².</source>
        <translation>Zweifelhafte Regionen: %1, mit %2 mm².</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>Enrolled the patient in the trial %1.</source>
        <translation>Patient in die Studie %1 aufgenommen.</translation>
    </message>
    <message>
        <source>Exported the original files of series %1.</source>
        <translation>Originaldateien der Serie %1 exportiert.</translation>
    </message>
    <message>
        <source>Exported the results of the trial %1.</source>
        <translation>Ergebnisse der Studie %1 exportiert.</translation>
    </message>
    <message>
        <source>FAF and OCT disagree: %1 mm² of DDAF, but %2 mm² of RPE loss.</source>
        <translation>FAF und OCT widersprechen sich: %1 mm² DDAF, aber %2 mm² RPE-Verlust.</translation>
    </message>
    <message>
        <source>Fetching from %1 by C-MOVE with TLS needs a certificate and a key of our own.</source>
        <translation>Der Abruf von %1 mit C-MOVE und TLS braucht ein eigenes Zertifikat mit Schlüssel.</translation>
    </message>
    <message>
        <source>Figures need at least %1 pairs.</source>
        <translation>Für Kennzahlen sind mindestens %1 Paare nötig.</translation>
    </message>
    <message>
        <source>Fitted the growth figures to %1 patients: rate %2 and spread %3 mm a year, fellow eyes&apos; correlation %4, grading error %5 mm.</source>
        <translation>Wachstumswerte an %1 Patienten angepasst: Rate %2 und Streuung %3 mm/Jahr, Korrelation der Partneraugen %4, Messfehler %5 mm.</translation>
    </message>
    <message>
        <source>Gave up the landmarks to the visit of %1.</source>
        <translation>Die Landmarken zur Visite vom %1 verworfen.</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31.</source>
        <translation>Geben Sie das Datum als Jahr-Monat-Tag an, etwa 2024-05-31.</translation>
    </message>
    <message>
        <source>Give the trial a name of at most 63 letters.</source>
        <translation>Geben Sie der Studie einen Namen mit höchstens 63 Buchstaben.</translation>
    </message>
    <message>
        <source>Graders: %1. Adjudicator: %2. Measures: %3.</source>
        <translation>Befunder: %1. Schiedsbefunder: %2. Messgrößen: %3.</translation>
    </message>
    <message>
        <source>I compared both readings, and find the picture ungradable.</source>
        <translation>Ich habe beide Befunde verglichen und halte das Bild für nicht auswertbar.</translation>
    </message>
    <message>
        <source>I compared both readings, and this outline is my decision.</source>
        <translation>Ich habe beide Befunde verglichen, und dieser Umriss ist meine Entscheidung.</translation>
    </message>
    <message>
        <source>I read this picture independently, and find it ungradable.</source>
        <translation>Ich habe dieses Bild unabhängig befundet und halte es für nicht auswertbar.</translation>
    </message>
    <message>
        <source>I read this picture independently, and this outline is my reading.</source>
        <translation>Ich habe dieses Bild unabhängig befundet, und dieser Umriss ist mein Befund.</translation>
    </message>
    <message>
        <source>ICC %1 (95 % interval %2 to %3).</source>
        <translation>ICC %1 (95-%-Intervall %2 bis %3).</translation>
    </message>
    <message>
        <source>Its kind is &quot;%1&quot;; write OCT or FAF, or nothing if the file says which it is.</source>
        <translation>Ihre Art ist „%1“; schreiben Sie OCT oder FAF, oder nichts, wenn die Datei es angibt.</translation>
    </message>
    <message>
        <source>Largest diameter, mm</source>
        <translation>Größter Durchmesser, mm</translation>
    </message>
    <message>
        <source>Lesion</source>
        <translation>Läsion</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Made series %1 case %2 of the trial %3.</source>
        <translation>Serie %1 als Fall %2 in die Studie %3 aufgenommen.</translation>
    </message>
    <message>
        <source>Mean of both readings</source>
        <translation>Mittel beider Befunde</translation>
    </message>
    <message>
        <source>Name at least two graders and an adjudicator, all of them different people.</source>
        <translation>Nennen Sie mindestens zwei Befunder und einen Schiedsbefunder, lauter verschiedene Personen.</translation>
    </message>
    <message>
        <source>Name the server as TITLE@HOST:PORT, such as ARCHIVE@pacs.example.org:104.</source>
        <translation>Geben Sie den Server als TITEL@HOST:PORT an, etwa ARCHIVE@pacs.example.org:104.</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Nothing was sent, because %1 knows the identifier %2 as %3, born %4, and the archive as %5, born %6.</source>
        <translation>Nichts wurde gesendet, weil %1 die Kennung %2 als %3, geboren %4, kennt, das Archiv aber als %5, geboren %6.</translation>
    </message>
    <message>
        <source>Nothing was sent, because the patient was changed meanwhile.</source>
        <translation>Nichts wurde gesendet, weil der Patient inzwischen geändert wurde.</translation>
    </message>
    <message>
        <source>Only a part was fetched, and the next fetch takes the rest: %1</source>
        <translation>Nur ein Teil wurde abgerufen, und der nächste Abruf holt den Rest: %1</translation>
    </message>
    <message>
        <source>Only a volume has areas.</source>
        <translation>Nur ein Volumen hat Flächen.</translation>
    </message>
    <message>
        <source>Other criteria have the name %1.</source>
        <translation>Andere Kriterien heißen bereits %1.</translation>
    </message>
    <message>
        <source>Our own certificate needs its key, and the certificates to trust.</source>
        <translation>Unser Zertifikat braucht seinen Schlüssel und die vertrauenswürdigen Zertifikate.</translation>
    </message>
    <message>
        <source>Pairs in which both signed the proposal unchanged, and so agree exactly: %1.</source>
        <translation>Paare, in denen beide den Vorschlag unverändert signiert haben und daher genau übereinstimmen: %1.</translation>
    </message>
    <message>
        <source>Patients: %1. Cases being read: %2; agreed: %3; awaiting adjudication: %4; adjudicated: %5; withdrawn: %6.</source>
        <translation>Patienten: %1. Fälle in Befundung: %2; übereinstimmend: %3; zu entscheiden: %4; entschieden: %5; zurückgezogen: %6.</translation>
    </message>
    <message>
        <source>Port %1, on which the images are to arrive, is in use or not allowed.</source>
        <translation>Port %1, auf dem die Bilder ankommen sollen, ist belegt oder nicht erlaubt.</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is missing; the installation is incomplete.</source>
        <translation>Der PostgreSQL-Treiber von Qt fehlt; die Installation ist unvollständig.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>Readings are adjudicated when they differ by more than %1 % and more than %2 mm².</source>
        <translation>Befunde werden entschieden, wenn sie um mehr als %1 % und mehr als %2 mm² abweichen.</translation>
    </message>
    <message>
        <source>Readings were signed in a folder, so the names are unverified.</source>
        <translation>Befunde wurden in einem Ordner signiert; die Namen sind daher ungeprüft.</translation>
    </message>
    <message>
        <source>Registered it to the visit of %1 by hand; landmarks: %2.</source>
        <translation>Von Hand auf die Visite vom %1 registriert; Landmarken: %2.</translation>
    </message>
    <message>
        <source>Registration</source>
        <translation>Registrierung</translation>
    </message>
    <message>
        <source>Removed entry criteria: %1</source>
        <translation>Einschlusskriterien entfernt: %1</translation>
    </message>
    <message>
        <source>Removed from the record: %1</source>
        <translation>Aus den klinischen Daten entfernt: %1</translation>
    </message>
    <message>
        <source>Returned to the published growth figures.</source>
        <translation>Zu den publizierten Wachstumswerten zurückgekehrt.</translation>
    </message>
    <message>
        <source>Root of the area (pairs: %1). %2</source>
        <translation>Wurzel der Fläche (Paare: %1). %2</translation>
    </message>
    <message>
        <source>Saved a draft for case %1 of a trial.</source>
        <translation>Entwurf für Fall %1 einer Studie gespeichert.</translation>
    </message>
    <message>
        <source>Sending is logged, so it needs an archive that can be written.</source>
        <translation>Das Senden wird protokolliert und braucht daher ein beschreibbares Archiv.</translation>
    </message>
    <message>
        <source>Sending the report failed: %1</source>
        <translation>Das Senden des Berichts ist gescheitert: %1</translation>
    </message>
    <message>
        <source>Sent the report to %1, into the study of %2.</source>
        <translation>Bericht an %1 gesendet, in die Untersuchung vom %2.</translation>
    </message>
    <message>
        <source>Series %1 of patient %2 is left out. %3</source>
        <translation>Serie %1 von Patient %2 wird ausgelassen. %3</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
    <message>
        <source>Signed a reading of case %1 of a trial.</source>
        <translation>Befund zu Fall %1 einer Studie signiert.</translation>
    </message>
    <message>
        <source>Signed by %1 at %2 UTC: &quot;%3&quot; Outline %4: %5.</source>
        <translation>Signiert von %1 am %2 UTC: „%3“ Umriss %4: %5.</translation>
    </message>
    <message>
        <source>Since the patient&apos;s last change, it has not been checked against the other visits.</source>
        <translation>Seit der letzten Änderung beim Patienten wurde sie nicht mit den anderen Visiten abgeglichen.</translation>
    </message>
    <message>
        <source>Some figures are not approved, and are marked so.</source>
        <translation>Einige Werte sind nicht freigegeben und so gekennzeichnet.</translation>
    </message>
    <message>
        <source>Some of these eyes are out of date. Try again once they are worked out.</source>
        <translation>Einige dieser Augen sind veraltet. Versuchen Sie es erneut, sobald sie berechnet sind.</translation>
    </message>
    <message>
        <source>Some pictures may be of another eye, and are left out or marked so.</source>
        <translation>Einige Bilder könnten von einem anderen Auge stammen; sie sind ausgelassen oder so gekennzeichnet.</translation>
    </message>
    <message>
        <source>Some scales are nominal, so the lengths are estimates.</source>
        <translation>Einige Maßstäbe sind nominell; die Längen sind daher Schätzungen.</translation>
    </message>
    <message>
        <source>Someone else has changed the comment meanwhile, so yours was not saved.</source>
        <translation>Jemand anderes hat den Kommentar inzwischen geändert, daher wurde Ihrer nicht gespeichert.</translation>
    </message>
    <message>
        <source>Someone else has changed these criteria meanwhile, so your change was not saved.</source>
        <translation>Jemand anderes hat diese Kriterien inzwischen geändert, daher wurde Ihre Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>Someone else has changed this entry meanwhile, so your change was not saved.</source>
        <translation>Jemand anderes hat diesen Eintrag inzwischen geändert, daher wurde Ihre Änderung nicht gespeichert.</translation>
    </message>
    <message>
        <source>Such a trial would need over a million patients in each arm.</source>
        <translation>Eine solche Studie bräuchte über eine Million Patienten in jedem Arm.</translation>
    </message>
    <message>
        <source>TLS could not be set up.</source>
        <translation>TLS konnte nicht eingerichtet werden.</translation>
    </message>
    <message>
        <source>TLS needs a file with the certificates to trust.</source>
        <translation>TLS braucht eine Datei mit den vertrauenswürdigen Zertifikaten.</translation>
    </message>
    <message>
        <source>TLS with %1 failed (%2); it needs a certificate that is trusted, in date and made out to %3.</source>
        <translation>TLS mit %1 ist gescheitert (%2); nötig ist ein vertrauenswürdiges, gültiges Zertifikat, das auf %3 lautet.</translation>
    </message>
    <message>
        <source>The FAF</source>
        <translation>Die FAF</translation>
    </message>
    <message>
        <source>The FAF cannot be graded. Outline it by hand, or mark the visit as ungradable.</source>
        <translation>Die FAF ist nicht auswertbar. Umranden Sie von Hand, oder markieren Sie die Visite als nicht auswertbar.</translation>
    </message>
    <message>
        <source>The OCT</source>
        <translation>Die OCT</translation>
    </message>
    <message>
        <source>The PDF has arrived, but sending the measurements failed: %1</source>
        <translation>Das PDF ist angekommen, aber das Senden der Messwerte ist gescheitert: %1</translation>
    </message>
    <message>
        <source>The acuities &quot;%1&quot; and &quot;%2&quot; disagree.</source>
        <translation>Die Visusangaben „%1“ und „%2“ widersprechen sich.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; looks like a date. A spreadsheet makes one of 6/12 unless the column is formatted as text.</source>
        <translation>Der Visus „%1“ sieht wie ein Datum aus. Eine Tabellenkalkulation macht aus 6/12 eines, wenn die Spalte nicht als Text formatiert ist.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; needs its scale: add &quot;logMAR&quot;, &quot;decimal&quot; or &quot;letters&quot;.</source>
        <translation>Dem Visus „%1“ fehlt die Skala: Ergänzen Sie „logMAR“, „dezimal“ oder „Buchstaben“.</translation>
    </message>
    <message>
        <source>The approved lesions do not grow on average; check their dates and outlines.</source>
        <translation>Die freigegebenen Läsionen wachsen im Mittel nicht; prüfen Sie Daten und Umrisse.</translation>
    </message>
    <message>
        <source>The archive has a trial named %1 already.</source>
        <translation>Das Archiv hat bereits eine Studie namens %1.</translation>
    </message>
    <message>
        <source>The archive has another date of birth for %1.</source>
        <translation>Das Archiv hat für %1 ein anderes Geburtsdatum.</translation>
    </message>
    <message>
        <source>The archive has another least darkness for this eye, which now holds for this visit too. Check the lesion.</source>
        <translation>Das Archiv hat für dieses Auge eine andere Mindestdunkelheit, die nun auch für diese Visite gilt. Prüfen Sie die Läsion.</translation>
    </message>
    <message>
        <source>The archive has no patient with the identifier %1.</source>
        <translation>Das Archiv hat keinen Patienten mit der ID %1.</translation>
    </message>
    <message>
        <source>The archive has no such trial.</source>
        <translation>Das Archiv hat keine solche Studie.</translation>
    </message>
    <message>
        <source>The archive is read-only, so nothing can be fetched into it.</source>
        <translation>Das Archiv ist schreibgeschützt, daher kann nichts hinein abgerufen werden.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was not imported.</source>
        <translation>Die Spalte „%1“ wurde nicht importiert.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost; try again.</source>
        <translation>Die Verbindung zu %1 ging verloren; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The criteria need a name of up to %1 characters.</source>
        <translation>Die Kriterien brauchen einen Namen mit bis zu %1 Zeichen.</translation>
    </message>
    <message>
        <source>The criteria need at least one limit.</source>
        <translation>Die Kriterien brauchen mindestens eine Grenze.</translation>
    </message>
    <message>
        <source>The criteria need the date of their protocol, as year-month-day.</source>
        <translation>Die Kriterien brauchen das Datum ihres Prüfplans, als Jahr-Monat-Tag.</translation>
    </message>
    <message>
        <source>The entry is empty.</source>
        <translation>Der Eintrag ist leer.</translation>
    </message>
    <message>
        <source>The entry is longer than %1 characters.</source>
        <translation>Der Eintrag ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The file %1, of series %2 (ID %3, %4, %5), is missing or damaged.</source>
        <translation>Die Datei %1 der Serie %2 (ID %3, %4, %5) fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The file does not say which B-scan is superior, so superior and inferior may be swapped, and those ETDRS fields are left empty.</source>
        <translation>Die Datei sagt nicht, welcher B-Scan superior liegt. Superior und inferior können daher vertauscht sein, und diese ETDRS-Felder bleiben leer.</translation>
    </message>
    <message>
        <source>The host must be a name of up to 57 characters, or an IPv4 address.</source>
        <translation>Der Host muss ein Name mit bis zu 57 Zeichen oder eine IPv4-Adresse sein.</translation>
    </message>
    <message>
        <source>The least darkness of QDAF cannot be above that of DDAF.</source>
        <translation>Die Mindestdunkelheit von QDAF darf nicht über der von DDAF liegen.</translation>
    </message>
    <message>
        <source>The limit of disagreement cannot be negative.</source>
        <translation>Die Abweichungsgrenze darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The patient is in the trial %1, and cannot be deleted until it is closed.</source>
        <translation>Der Patient ist in der Studie %1 und kann erst nach deren Abschluss gelöscht werden.</translation>
    </message>
    <message>
        <source>The patient is not yet %1 years old.</source>
        <translation>Der Patient ist noch nicht %1 Jahre alt.</translation>
    </message>
    <message>
        <source>The record has this entry already.</source>
        <translation>Dieser Eintrag ist schon vorhanden.</translation>
    </message>
    <message>
        <source>The record of %1 has &quot;%2&quot; already. Correct that entry instead.</source>
        <translation>Für %1 ist schon „%2“ eingetragen. Korrigieren Sie stattdessen diesen Eintrag.</translation>
    </message>
    <message>
        <source>The role %1 can read the archive, so it cannot be masked. Have the archive&apos;s owner dismiss it, or name another.</source>
        <translation>Die Rolle %1 kann das Archiv lesen und daher nicht verblindet werden. Lassen Sie sie vom Eigentümer des Archivs entlassen, oder nennen Sie eine andere.</translation>
    </message>
    <message>
        <source>The server has no role %1.</source>
        <translation>Der Server hat keine Rolle %1.</translation>
    </message>
    <message>
        <source>The study of %1 is newer than every visit in the report.</source>
        <translation>Die Untersuchung vom %1 ist neuer als jede Visite im Bericht.</translation>
    </message>
    <message>
        <source>The treatment ends before it begins.</source>
        <translation>Die Behandlung endet vor ihrem Beginn.</translation>
    </message>
    <message>
        <source>The trial %1 is closed.</source>
        <translation>Die Studie %1 ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The trial %1 is open.</source>
        <translation>Die Studie %1 läuft.</translation>
    </message>
    <message>
        <source>The trial is closed.</source>
        <translation>Die Studie ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The trial is frozen to another model, whose SHA-256 is %1. Start Retinacast with %2 and that model&apos;s file.</source>
        <translation>Die Studie ist auf ein anderes Modell festgeschrieben, dessen SHA-256 %1 lautet. Starten Sie Retinacast mit %2 und der Datei dieses Modells.</translation>
    </message>
    <message>
        <source>The trial&apos;s least darkness is frozen. Undo its change.</source>
        <translation>Die Mindestdunkelheit der Studie ist festgeschrieben. Machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>The visit has no picture as series %1.</source>
        <translation>Die Visite hat kein Bild als Serie %1.</translation>
    </message>
    <message>
        <source>The visit has no scan to register the FAF to.</source>
        <translation>Die Visite hat keinen Scan, zu dem sich die FAF registrieren ließe.</translation>
    </message>
    <message>
        <source>The visit has no series %1.</source>
        <translation>Die Visite hat keine Serie %1.</translation>
    </message>
    <message>
        <source>The visit is marked as ungradable.</source>
        <translation>Die Visite ist als nicht auswertbar markiert.</translation>
    </message>
    <message>
        <source>The visit is no longer in the archive; it was moved or deleted.</source>
        <translation>Die Visite ist nicht mehr im Archiv; sie wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lesion, then approve it.</source>
        <translation>Die Visite ist noch nicht freigegeben. Prüfen Sie die Läsion und geben Sie die Visite dann frei.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lines, then approve it.</source>
        <translation>Die Visite ist noch nicht freigegeben. Prüfen Sie die Linien und geben Sie die Visite dann frei.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the registration, then approve it.</source>
        <translation>Die Visite ist noch nicht freigegeben. Prüfen Sie die Registrierung und geben Sie die Visite dann frei.</translation>
    </message>
    <message>
        <source>The visit&apos;s eye is unknown; give it before adding a series of %1.</source>
        <translation>Das Auge der Visite ist unbekannt; geben Sie es an, bevor Sie eine Serie von %1 hinzufügen.</translation>
    </message>
    <message>
        <source>The visits are too close in time for a rate, which needs %1 days.</source>
        <translation>Die Visiten liegen für eine Rate zu nah beieinander; nötig sind %1 Tage.</translation>
    </message>
    <message>
        <source>The visits could not be registered to each other.</source>
        <translation>Die Visiten ließen sich nicht zueinander registrieren.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources, and such a change can pass for growth.</source>
        <translation>Die Läsionen der Visiten stammen aus verschiedenen Modellen, Einstellungen oder Quellen, und ein solcher Wechsel kann wie Wachstum aussehen.</translation>
    </message>
    <message>
        <source>There is no atrophy large enough for a prognosis.</source>
        <translation>Keine Atrophie ist groß genug für eine Prognose.</translation>
    </message>
    <message>
        <source>There is no prognosis, since no atrophy could be measured.</source>
        <translation>Es gibt keine Prognose, da keine Atrophie gemessen werden konnte.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the area fell by more than grading noise.</source>
        <translation>Es gibt keine Prognose, da die Fläche um mehr als das Messrauschen abgenommen hat.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures may not all be of one eye.</source>
        <translation>Es gibt keine Prognose, da die Bilder vielleicht nicht alle dasselbe Auge zeigen.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures&apos; scales contradict each other.</source>
        <translation>Es gibt keine Prognose, da sich die Maßstäbe der Bilder widersprechen.</translation>
    </message>
    <message>
        <source>There is no scan with a follow-up %1 months later to train on.</source>
        <translation>Zum Trainieren gibt es keinen Scan mit einer Folgevisite %1 Monate später.</translation>
    </message>
    <message>
        <source>These figures include simulated eyes.</source>
        <translation>Diese Zahlen enthalten simulierte Augen.</translation>
    </message>
    <message>
        <source>These pairs give no ICC.</source>
        <translation>Diese Paare ergeben keinen ICC.</translation>
    </message>
    <message>
        <source>They are of patients with different birth dates.</source>
        <translation>Sie stammen von Patienten mit verschiedenen Geburtsdaten.</translation>
    </message>
    <message>
        <source>They have different patient identifiers.</source>
        <translation>Sie haben verschiedene Patientenkennungen.</translation>
    </message>
    <message>
        <source>They show different eyes: one is of %1 and the other of %2.</source>
        <translation>Sie zeigen verschiedene Augen: einmal %1, einmal %2.</translation>
    </message>
    <message>
        <source>This build does not support the GPU&apos;s generation, so the networks run on the CPU.</source>
        <translation>Diese Programmversion unterstützt die Generation der GPU nicht, daher laufen die Netze auf der CPU.</translation>
    </message>
    <message>
        <source>This entry was erased with its patient.</source>
        <translation>Dieser Eintrag wurde mit seinem Patienten gelöscht.</translation>
    </message>
    <message>
        <source>This eye has no scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>Dieses Auge hat keinen Scan mit einer Folgevisite %1 Monate später, ± %2 Tage.</translation>
    </message>
    <message>
        <source>This is no longer a task of yours.</source>
        <translation>Dies ist keine Ihrer Aufgaben mehr.</translation>
    </message>
    <message>
        <source>This task has changed since you opened it: it was worked on at another desk or withdrawn, a reading of it has changed, or its trial was closed.</source>
        <translation>Diese Aufgabe hat sich seit dem Öffnen geändert: Sie wurde an einem anderen Platz bearbeitet oder zurückgezogen, ein Befund dazu wurde geändert, oder die Studie wurde abgeschlossen.</translation>
    </message>
    <message>
        <source>Too few patients have a follow-up after %1 months to hold any out.</source>
        <translation>Zu wenige Patienten haben eine Folgevisite nach %1 Monaten, um welche zum Testen zurückzuhalten.</translation>
    </message>
    <message>
        <source>Took back that series %1 shows this eye.</source>
        <translation>Zurückgenommen, dass Serie %1 dieses Auge zeigt.</translation>
    </message>
    <message>
        <source>Took back the mark of the visit as ungradable.</source>
        <translation>Markierung der Visite als nicht auswertbar aufgehoben.</translation>
    </message>
    <message>
        <source>Took the landmarks from a file.</source>
        <translation>Landmarken aus einer Datei übernommen.</translation>
    </message>
    <message>
        <source>Took the lesion from a file.</source>
        <translation>Läsion aus einer Datei übernommen.</translation>
    </message>
    <message>
        <source>Took the lines from a file.</source>
        <translation>Linien aus einer Datei übernommen.</translation>
    </message>
    <message>
        <source>Total DDAF, mm²</source>
        <translation>DDAF gesamt, mm²</translation>
    </message>
    <message>
        <source>Training diverged at step %1: the loss is no longer a finite number.</source>
        <translation>Das Training divergierte bei Schritt %1: Der Verlust ist keine endliche Zahl mehr.</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Visit %1 lacks a series that it should have.</source>
        <translation>Der Visite %1 fehlt eine Serie, die sie haben sollte.</translation>
    </message>
    <message>
        <source>Withdrawn: moved, rescaled, replaced or rejected</source>
        <translation>Zurückgezogen: verschoben, neu skaliert, ersetzt oder verworfen</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lesion.</source>
        <translation>Freigabe der Läsion zurückgezogen.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lines.</source>
        <translation>Freigabe der Linien zurückgezogen.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the registration.</source>
        <translation>Freigabe der Registrierung zurückgezogen.</translation>
    </message>
    <message>
        <source>Withdrew the order of the B-scans of series %1.</source>
        <translation>Reihenfolge der B-Scans von Serie %1 zurückgenommen.</translation>
    </message>
    <message>
        <source>Without a scale there is nothing to approve. Give it with Visit &gt; Give the Scale.</source>
        <translation>Ohne Maßstab gibt es nichts freizugeben. Nutzen Sie Visite &gt; Maßstab angeben.</translation>
    </message>
    <message>
        <source>Wrote a de-identified report.</source>
        <translation>Pseudonymisierten Bericht geschrieben.</translation>
    </message>
    <message>
        <source>Wrote a report.</source>
        <translation>Bericht geschrieben.</translation>
    </message>
    <message>
        <source>You have signed this case before, so give the reason for the change.</source>
        <translation>Sie haben diesen Fall schon signiert; geben Sie den Grund der Änderung an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; %3</source>
        <translation>„%1“ in der Spalte „%2“ %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; is not UTF-8; save the table as CSV UTF-8.</source>
        <translation>„%1“ in der Spalte „%2“ ist nicht UTF-8; speichern Sie die Tabelle als CSV UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no acuity. Write it like 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>„%1“ ist kein Visus. Schreiben Sie ihn wie 20/200, 6/60, 1,0 logMAR, 0,1 dezimal, 35 Buchstaben, FZ, HBW, LS oder NLP.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no age in years.</source>
        <translation>„%1“ ist kein Alter in Jahren.</translation>
    </message>
    <message>
        <source>acuity %1</source>
        <translation>Visus %1</translation>
    </message>
    <message>
        <source>age at onset %1</source>
        <translation>Erkrankungsalter %1</translation>
    </message>
    <message>
        <source>asks for the feature &quot;%1&quot;, which %2 does not have.</source>
        <translation>verlangt das Merkmal „%1“, das %2 nicht hat.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>cannot be opened as a model file.</source>
        <translation>lässt sich nicht als Modelldatei öffnen.</translation>
    </message>
    <message>
        <source>cannot be reached (%1).</source>
        <translation>ist nicht erreichbar (%1).</translation>
    </message>
    <message>
        <source>cannot be reached, since the connection was lost.</source>
        <translation>ist nicht erreichbar, da die Verbindung abgebrochen ist.</translation>
    </message>
    <message>
        <source>cannot be read (%1).</source>
        <translation>lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>cannot be read to its end.</source>
        <translation>lässt sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>cannot be read.</source>
        <translation>lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>cannot be removed (%1).</source>
        <translation>lässt sich nicht entfernen (%1).</translation>
    </message>
    <message>
        <source>cannot be unpacked into %1.</source>
        <translation>lässt sich nicht nach %1 entpacken.</translation>
    </message>
    <message>
        <source>cannot be used (%1).</source>
        <translation>lässt sich nicht verwenden (%1).</translation>
    </message>
    <message>
        <source>cannot be used: the scan has no localizer and is no raster with a scale.</source>
        <translation>lässt sich nicht verwenden: Der Scan hat kein Übersichtsbild und ist kein Raster mit Maßstab.</translation>
    </message>
    <message>
        <source>cannot be written (%1).</source>
        <translation>lässt sich nicht schreiben (%1).</translation>
    </message>
    <message>
        <source>cannot be written (%1); choose another cache folder.</source>
        <translation>lässt sich nicht schreiben (%1); wählen Sie einen anderen Cache-Ordner.</translation>
    </message>
    <message>
        <source>cannot be written, because a .vol file needs the scan&apos;s spacing.</source>
        <translation>lässt sich nicht schreiben, weil eine .vol-Datei die Pixelabstände des Scans braucht.</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full.</source>
        <translation>lässt sich nicht schreiben, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>cannot be written, because the picture is empty.</source>
        <translation>lässt sich nicht schreiben, weil das Bild leer ist.</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full.</source>
        <translation>lässt sich nicht schreiben; der Datenträger ist womöglich voll.</translation>
    </message>
    <message>
        <source>cannot have a spacing of %1, %2 and %3 µm; give it in micrometres, in the order axial, lateral, between B-scans.</source>
        <translation>kann keine Pixelabstände von %1; %2 und %3 µm haben; geben Sie sie in Mikrometern an, in der Reihenfolge axial, lateral, zwischen B-Scans.</translation>
    </message>
    <message>
        <source>cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>kann keine Pixel von %1 µm haben; geben Sie die Größe in Mikrometern an.</translation>
    </message>
    <message>
        <source>cannot hold every name; make the database with ENCODING UTF8.</source>
        <translation>kann nicht jeden Namen speichern; legen Sie die Datenbank mit ENCODING UTF8 an.</translation>
    </message>
    <message>
        <source>cannot take these lines: %1 lies below %2 in B-scan %3, A-scan %4.</source>
        <translation>kann diese Linien nicht übernehmen: %1 liegt unter %2 in B-Scan %3, A-Scan %4.</translation>
    </message>
    <message>
        <source>changed while it was being imported.</source>
        <translation>hat sich während des Imports geändert.</translation>
    </message>
    <message>
        <source>claims %1 B-scans of %2 × %3 pixels; the limit is %4 of %5 × %5, and 4 GiB in all.</source>
        <translation>gibt %1 B-Scans mit %2 × %3 Pixeln an; die Grenze ist %4 mit %5 × %5 und insgesamt 4 GiB.</translation>
    </message>
    <message>
        <source>claims %1 frames but holds %2.</source>
        <translation>gibt %1 Einzelbilder an, enthält aber %2.</translation>
    </message>
    <message>
        <source>claims a picture of %1 × %2 pixels; the limit is %3 × %3.</source>
        <translation>gibt ein Bild mit %1 × %2 Pixeln an; die Grenze ist %3 × %3.</translation>
    </message>
    <message>
        <source>claims an array that is empty or larger than the limit of 4 GiB.</source>
        <translation>gibt ein Array an, das leer oder größer als die Grenze von 4 GiB ist.</translation>
    </message>
    <message>
        <source>could not be read back.</source>
        <translation>ließ sich nicht zurücklesen.</translation>
    </message>
    <message>
        <source>does not exist.</source>
        <translation>existiert nicht.</translation>
    </message>
    <message>
        <source>does not hold an ensemble of width %1, as its card says.</source>
        <translation>enthält kein Ensemble der Breite %1, wie es die Modellkarte angibt.</translation>
    </message>
    <message>
        <source>does not hold training examples.</source>
        <translation>enthält keine Trainingsbeispiele.</translation>
    </message>
    <message>
        <source>does not look like an OCT scan, but is taken as one, as you say.</source>
        <translation>sieht nicht wie ein OCT-Scan aus, wird aber nach Ihrer Angabe als solcher gelesen.</translation>
    </message>
    <message>
        <source>does not say its scale, and layers cannot be found without one; give the spacing in micrometres.</source>
        <translation>nennt keinen Maßstab, und ohne ihn lassen sich keine Schichten finden; geben Sie die Pixelabstände in Mikrometern an.</translation>
    </message>
    <message>
        <source>exists already, and may hold answers; name another file.</source>
        <translation>gibt es schon, und sie kann Antworten enthalten; nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>has %1 B-scans of %2 A-scans, but the lines are for %3 of %4.</source>
        <translation>hat %1 B-Scans mit %2 A-Scans, aber die Linien gelten für %3 mit %4.</translation>
    </message>
    <message>
        <source>has %1 axes; a scan has three and a picture two.</source>
        <translation>hat %1 Achsen; ein Scan hat drei, ein Bild zwei.</translation>
    </message>
    <message>
        <source>has %1 landmarks; at most %2 can be used.</source>
        <translation>hat %1 Landmarken; nutzbar sind höchstens %2.</translation>
    </message>
    <message>
        <source>has %1 lines that do not fit their B-scans; they were skipped.</source>
        <translation>hat %1 Linien, die nicht zu ihren B-Scans passen; sie wurden übersprungen.</translation>
    </message>
    <message>
        <source>has %1 rows of lines for %2 B-scans.</source>
        <translation>hat %1 Linienzeilen für %2 B-Scans.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, but its XML file says %3 × %4.</source>
        <translation>hat %1 × %2 Pixel, aber die XML-Datei nennt %3 × %4.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, unlike the others of its name, and is no part of their scan.</source>
        <translation>hat %1 × %2 Pixel, anders als die übrigen dieses Namens, und gehört nicht zu deren Scan.</translation>
    </message>
    <message>
        <source>has B-scans %1 mm deep and %2 mm wide, past the limit of 12 by 30 mm for layers.</source>
        <translation>hat B-Scans von %1 mm Tiefe und %2 mm Breite, über der Grenze von 12 mal 30 mm für Schichten.</translation>
    </message>
    <message>
        <source>has B-scans of %1 bits, where 16 are expected.</source>
        <translation>hat B-Scans mit %1 Bit, erwartet sind 16.</translation>
    </message>
    <message>
        <source>has B-scans of %1 different spacings, which are listed as separate scans.</source>
        <translation>hat B-Scans mit %1 verschiedenen Abständen, die als getrennte Scans aufgeführt werden.</translation>
    </message>
    <message>
        <source>has B-scans that do not match their checksums; it was edited or is damaged.</source>
        <translation>hat B-Scans, die nicht zu ihren Prüfsummen passen; die Datei wurde bearbeitet oder ist beschädigt.</translation>
    </message>
    <message>
        <source>has a B-scan of %1 × %2 pixels among those of %3 × %4.</source>
        <translation>hat einen B-Scan mit %1 × %2 Pixeln unter solchen mit %3 × %4.</translation>
    </message>
    <message>
        <source>has a JPEG 2000 picture that is damaged or not of the stated size.</source>
        <translation>hat ein JPEG-2000-Bild, das beschädigt ist oder nicht die angegebene Größe hat.</translation>
    </message>
    <message>
        <source>has a card of format %1, which needs a newer Retinacast.</source>
        <translation>hat eine Modellkarte im Format %1, das ein neueres Retinacast braucht.</translation>
    </message>
    <message>
        <source>has a card that is not a JSON object.</source>
        <translation>hat eine Modellkarte, die kein JSON-Objekt ist.</translation>
    </message>
    <message>
        <source>has a card whose &quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>hat eine Modellkarte, deren „%1“ keine ganze Zahl von %2 bis %3 ist.</translation>
    </message>
    <message>
        <source>has a card without a usable &quot;%1&quot;.</source>
        <translation>hat eine Modellkarte ohne brauchbares „%1“.</translation>
    </message>
    <message>
        <source>has a colour palette that cannot be read; export it as grey or RGB.</source>
        <translation>hat eine Farbpalette, die nicht gelesen werden kann; exportieren Sie die Datei in Graustufen oder RGB.</translation>
    </message>
    <message>
        <source>has a damaged NIfTI header.</source>
        <translation>hat einen beschädigten NIfTI-Header.</translation>
    </message>
    <message>
        <source>has a damaged NRRD header.</source>
        <translation>hat einen beschädigten NRRD-Header.</translation>
    </message>
    <message>
        <source>has a fundus picture as series %1, not a scan.</source>
        <translation>hat als Serie %1 ein Fundusbild, keinen Scan.</translation>
    </message>
    <message>
        <source>has a height map of another width than its B-scans, which was skipped.</source>
        <translation>hat eine Höhenkarte von anderer Breite als die B-Scans; sie wurde übersprungen.</translation>
    </message>
    <message>
        <source>has a line %1 that does not fit its B-scans, which was skipped.</source>
        <translation>hat eine Linie %1, die nicht zu den B-Scans passt; sie wurde übersprungen.</translation>
    </message>
    <message>
        <source>has a model format that this version does not know; update Retinacast.</source>
        <translation>hat ein Modellformat, das diese Version nicht kennt; aktualisieren Sie Retinacast.</translation>
    </message>
    <message>
        <source>has a nominal spacing far from the given one, which may be meant for other scans; convert it with its own spacing first.</source>
        <translation>hat nominelle Pixelabstände, die weit von den angegebenen abweichen; diese gelten vielleicht für andere Scans. Konvertieren Sie die Datei zuerst mit ihren eigenen Abständen.</translation>
    </message>
    <message>
        <source>has a scan as series %1, not a fundus picture.</source>
        <translation>hat als Serie %1 einen Scan, kein Fundusbild.</translation>
    </message>
    <message>
        <source>has a scan without one usable picture beside it.</source>
        <translation>hat einen Scan, neben dem kein brauchbares Bild liegt.</translation>
    </message>
    <message>
        <source>has a series without a patient record.</source>
        <translation>hat eine Serie ohne Patientendatensatz.</translation>
    </message>
    <message>
        <source>has an EZ line below its RPE line; both were skipped.</source>
        <translation>hat eine EZ-Linie unter der RPE-Linie; beide wurden übersprungen.</translation>
    </message>
    <message>
        <source>has an image in colour or of an unknown kind, which was skipped.</source>
        <translation>hat ein Bild in Farbe oder unbekannter Art; es wurde übersprungen.</translation>
    </message>
    <message>
        <source>has an image of %1 × %2 pixels in a record of %3 bytes, which was skipped.</source>
        <translation>hat ein Bild mit %1 × %2 Pixeln in einem Datensatz von %3 Bytes; es wurde übersprungen.</translation>
    </message>
    <message>
        <source>has another size on page %1, which was skipped.</source>
        <translation>hat auf Seite %1 eine andere Größe; sie wurde übersprungen.</translation>
    </message>
    <message>
        <source>has been kept busy by another program for a minute; try again.</source>
        <translation>ist seit einer Minute von einem anderen Programm belegt; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>has changed since it was listed.</source>
        <translation>hat sich seit dem Auflisten geändert.</translation>
    </message>
    <message>
        <source>has damaged alignment records; those B-scans are shown as stored.</source>
        <translation>hat beschädigte Ausrichtungsdaten; diese B-Scans werden wie gespeichert gezeigt.</translation>
    </message>
    <message>
        <source>has damaged lines in stored B-scan %1; they were skipped.</source>
        <translation>hat beschädigte Linien im gespeicherten B-Scan %1; sie wurden übersprungen.</translation>
    </message>
    <message>
        <source>has frames that do not lie like its other B-scans; %1 of them were left out.</source>
        <translation>hat Einzelbilder, die anders liegen als die übrigen B-Scans; %1 davon wurden ausgelassen.</translation>
    </message>
    <message>
        <source>has its finest spacing on the slowest axis; save it as [B-scan, row, A-scan].</source>
        <translation>hat den feinsten Abstand auf der langsamsten Achse; speichern Sie als [B-Scan, Zeile, A-Scan].</translation>
    </message>
    <message>
        <source>has lines in %1, which were skipped, because that file %2</source>
        <translation>hat Linien in %1, die übersprungen wurden, denn jene Datei %2</translation>
    </message>
    <message>
        <source>has lines that are damaged or cut short.</source>
        <translation>hat beschädigte oder abgeschnittene Linien.</translation>
    </message>
    <message>
        <source>has lost its directory; it was searched for what is left.</source>
        <translation>hat kein Verzeichnis mehr; die Datei wurde nach Resten durchsucht.</translation>
    </message>
    <message>
        <source>has mid-grey beside black and white, which may or may not be atrophy; make it black or white.</source>
        <translation>hat neben Schwarz und Weiß ein Mittelgrau, das Atrophie sein kann oder nicht; machen Sie es schwarz oder weiß.</translation>
    </message>
    <message>
        <source>has more than one column &quot;%1&quot;.</source>
        <translation>hat mehr als eine Spalte „%1“.</translation>
    </message>
    <message>
        <source>has no FAF with an approved lesion.</source>
        <translation>enthält keine FAF mit freigegebener Läsion.</translation>
    </message>
    <message>
        <source>has no black, so its background cannot be told from its atrophy.</source>
        <translation>enthält kein Schwarz, daher lässt sich der Hintergrund nicht von der Atrophie unterscheiden.</translation>
    </message>
    <message>
        <source>has no card: its metadata lacks the key &quot;card&quot;.</source>
        <translation>hat keine Modellkarte: In den Metadaten fehlt der Schlüssel „card“.</translation>
    </message>
    <message>
        <source>has no header row with the column &quot;%1&quot;.</source>
        <translation>hat keine Kopfzeile mit der Spalte „%1“.</translation>
    </message>
    <message>
        <source>has no landmarks below its header.</source>
        <translation>hat unter der Kopfzeile keine Landmarken.</translation>
    </message>
    <message>
        <source>has no room for what the server sends, or cannot be written.</source>
        <translation>hat keinen Platz für das, was der Server sendet, oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>has no scale, so its spacing must be given.</source>
        <translation>hat keinen Maßstab, daher müssen die Pixelabstände angegeben werden.</translation>
    </message>
    <message>
        <source>has no series %1; its series are numbered from 0 to %2.</source>
        <translation>hat keine Serie %1; die Serien sind von 0 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>has no usable approved scan with an approved FAF %1 months later, give or take %2 days.</source>
        <translation>hat keinen brauchbaren freigegebenen Scan mit einer freigegebenen FAF %1 Monate später, ± %2 Tage.</translation>
    </message>
    <message>
        <source>has no usable scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>hat keinen brauchbaren Scan mit einer Folgevisite %1 Monate später, ± %2 Tage.</translation>
    </message>
    <message>
        <source>has nothing in the columns acuity, logMAR, letters, variant, onset, treatment or note.</source>
        <translation>enthält nichts in den Spalten acuity, logMAR, letters, variant, onset, treatment oder note.</translation>
    </message>
    <message>
        <source>has pixels %1 µm deep and %2 µm wide, but layers need 0.5 to 16 µm by 1 to 100 µm.</source>
        <translation>hat Pixel von %1 µm Tiefe und %2 µm Breite, aber Schichten brauchen 0,5 bis 16 µm mal 1 bis 100 µm.</translation>
    </message>
    <message>
        <source>has pixels of a kind that cannot be read (%1, %2 bits); export it as unsigned grey or RGB.</source>
        <translation>hat Pixel einer nicht lesbaren Art (%1, %2 Bit); exportieren Sie als vorzeichenloses Grau oder RGB.</translation>
    </message>
    <message>
        <source>has pixels that are damaged or cut short.</source>
        <translation>hat beschädigte oder abgeschnittene Pixeldaten.</translation>
    </message>
    <message>
        <source>has pixels that are not of the stated size.</source>
        <translation>hat Pixeldaten, die nicht die angegebene Größe haben.</translation>
    </message>
    <message>
        <source>has scrambled frames, as Zeiss writes for its own software; export it as standard DICOM or as an .img file.</source>
        <translation>hat verwürfelte Einzelbilder, wie Zeiss sie für die eigene Software schreibt; exportieren Sie als Standard-DICOM oder .img-Datei.</translation>
    </message>
    <message>
        <source>has the shape %1, but this scan&apos;s layers have the shape %2.</source>
        <translation>hat die Form %1, aber die Schichten dieses Scans haben die Form %2.</translation>
    </message>
    <message>
        <source>has the very pixels of series %1, which is filed under another patient, eye or date.</source>
        <translation>hat genau die Pixel der Serie %1, die unter anderem Patienten, Auge oder Datum abgelegt ist.</translation>
    </message>
    <message>
        <source>has unevenly numbered pictures; they are taken as evenly spaced B-scans.</source>
        <translation>hat ungleichmäßig nummerierte Bilder; sie gelten als B-Scans in gleichem Abstand.</translation>
    </message>
    <message>
        <source>has unevenly spaced B-scans; they were placed on an even grid of %1, each with the nearest one.</source>
        <translation>hat B-Scans in ungleichen Abständen; sie wurden auf ein gleichmäßiges Raster von %1 gelegt, jeweils mit dem nächstgelegenen.</translation>
    </message>
    <message>
        <source>holds %1 as %2; save it as float32 or float16.</source>
        <translation>enthält %1 als %2; speichern Sie als float32 oder float16.</translation>
    </message>
    <message>
        <source>holds %1 series that fit (%2); choose one with --series.</source>
        <translation>enthält %1 passende Serien (%2); wählen Sie eine mit --series.</translation>
    </message>
    <message>
        <source>holds %1, which the network of its card does not have.</source>
        <translation>enthält %1, was das Netz der Modellkarte nicht hat.</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which cannot be unpacked (%2).</source>
        <translation>enthält „%1“, das sich nicht entpacken lässt (%2).</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which would lie outside it or too deep, and was skipped.</source>
        <translation>enthält „%1“, das außerhalb oder zu tief läge und übersprungen wurde.</translation>
    </message>
    <message>
        <source>holds an archive already; name an empty database.</source>
        <translation>enthält schon ein Archiv; nennen Sie eine leere Datenbank.</translation>
    </message>
    <message>
        <source>holds lines or a map, not a scan or a fundus picture.</source>
        <translation>enthält Linien oder eine Karte, keinen Scan und kein Fundusbild.</translation>
    </message>
    <message>
        <source>holds more than %1 files; choose a folder inside it.</source>
        <translation>enthält mehr als %1 Dateien; wählen Sie einen Unterordner.</translation>
    </message>
    <message>
        <source>holds more than %1 files; unpack it yourself.</source>
        <translation>enthält mehr als %1 Dateien; entpacken Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>holds no B-scans, or is cut short before their end.</source>
        <translation>enthält keine B-Scans oder ist vor deren Ende abgeschnitten.</translation>
    </message>
    <message>
        <source>holds no OCT scan.</source>
        <translation>enthält keinen OCT-Scan.</translation>
    </message>
    <message>
        <source>holds no archive yet; its owner&apos;s first import makes one.</source>
        <translation>enthält noch kein Archiv; der erste Import des Eigentümers legt eines an.</translation>
    </message>
    <message>
        <source>holds no forecast model; the installation is incomplete.</source>
        <translation>enthält kein Vorhersagemodell; die Installation ist unvollständig.</translation>
    </message>
    <message>
        <source>holds no fundus picture.</source>
        <translation>enthält kein Fundusbild.</translation>
    </message>
    <message>
        <source>holds no images; a Heidelberg store keeps those in its .sdb files.</source>
        <translation>enthält keine Bilder; ein Heidelberg-Speicher hält sie in seinen .sdb-Dateien.</translation>
    </message>
    <message>
        <source>holds no pixels, or is cut short before them.</source>
        <translation>enthält keine Pixel oder ist davor abgeschnitten.</translation>
    </message>
    <message>
        <source>holds no scan and no fundus picture.</source>
        <translation>enthält keinen Scan und kein Fundusbild.</translation>
    </message>
    <message>
        <source>holds no training recipe.</source>
        <translation>enthält kein Trainingsrezept.</translation>
    </message>
    <message>
        <source>holds numbers that are not finite in %1.</source>
        <translation>enthält in %1 Zahlen, die nicht endlich sind.</translation>
    </message>
    <message>
        <source>holds only the lines of a scan; open that scan, or a folder with both.</source>
        <translation>enthält nur die Linien eines Scans; öffnen Sie diesen Scan oder einen Ordner mit beiden.</translation>
    </message>
    <message>
        <source>holds patients&apos; folders from an earlier export; name another folder.</source>
        <translation>enthält Patientenordner eines früheren Exports; nennen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>holds pictures that were taken for a disc&apos;s previews; open this folder itself to read them.</source>
        <translation>enthält Bilder, die als Vorschaubilder eines Datenträgers gelten; öffnen Sie diesen Ordner selbst, um sie zu lesen.</translation>
    </message>
    <message>
        <source>holds values of NIfTI type %1, which are not grey levels.</source>
        <translation>enthält Werte des NIfTI-Typs %1, die keine Graustufen sind.</translation>
    </message>
    <message>
        <source>identifies a patient; name another folder for de-identified files.</source>
        <translation>identifiziert einen Patienten; nennen Sie für pseudonymisierte Dateien einen anderen Ordner.</translation>
    </message>
    <message>
        <source>is a Cirrus scan of the kind &quot;%1&quot;, whose size is not known.</source>
        <translation>ist ein Cirrus-Scan der Art „%1“, dessen Größe unbekannt ist.</translation>
    </message>
    <message>
        <source>is a DICOM Raw Data object, which only its maker&apos;s software can read; export the scan as standard DICOM (Ophthalmic Tomography), .e2e, .vol or .img.</source>
        <translation>ist ein DICOM-Raw-Data-Objekt, das nur die Software des Herstellers lesen kann; exportieren Sie den Scan als Standard-DICOM (Ophthalmic Tomography), .e2e, .vol oder .img.</translation>
    </message>
    <message>
        <source>is a DICOM file that is damaged or cut short (%1).</source>
        <translation>ist eine beschädigte oder abgeschnittene DICOM-Datei (%1).</translation>
    </message>
    <message>
        <source>is a DICOM object of the class &quot;%1&quot;, not an OCT scan or a fundus picture.</source>
        <translation>ist ein DICOM-Objekt der Klasse „%1“, kein OCT-Scan und kein Fundusbild.</translation>
    </message>
    <message>
        <source>is a PDF document. Export the scan itself as DICOM, .vol or .e2e, or the picture as PNG or TIFF.</source>
        <translation>ist ein PDF-Dokument. Exportieren Sie den Scan selbst als DICOM, .vol oder .e2e oder das Bild als PNG oder TIFF.</translation>
    </message>
    <message>
        <source>is a ZIP file inside another; unpack the outer one yourself.</source>
        <translation>ist eine ZIP-Datei in einer anderen; entpacken Sie die äußere selbst.</translation>
    </message>
    <message>
        <source>is a ZIP file that is damaged or cut short.</source>
        <translation>ist eine beschädigte oder abgeschnittene ZIP-Datei.</translation>
    </message>
    <message>
        <source>is a ZIP file with a password; unpack it yourself.</source>
        <translation>ist eine ZIP-Datei mit Passwort; entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>is a captured screen or a page of a report, not a scan; export the scan itself.</source>
        <translation>ist ein Bildschirmfoto oder eine Berichtsseite und kein Scan; exportieren Sie den Scan selbst.</translation>
    </message>
    <message>
        <source>is a damaged checkpoint; delete it to train from the start.</source>
        <translation>ist ein beschädigter Zwischenstand; löschen Sie ihn, um von vorn zu trainieren.</translation>
    </message>
    <message>
        <source>is a fundus picture, not a scan.</source>
        <translation>ist ein Fundusbild, kein Scan.</translation>
    </message>
    <message>
        <source>is a mask, not a scan or a fundus picture.</source>
        <translation>ist eine Maske, kein Scan und kein Fundusbild.</translation>
    </message>
    <message>
        <source>is a model for %1 of width %2, and fine-tuning cannot change either.</source>
        <translation>ist ein Modell für %1 mit Breite %2, und Nachtrainieren kann keines von beiden ändern.</translation>
    </message>
    <message>
        <source>is a model of the kind &quot;%1&quot;, not a forecast ensemble.</source>
        <translation>ist ein Modell der Art „%1“, kein Vorhersage-Ensemble.</translation>
    </message>
    <message>
        <source>is a picture in the format %1. Export it as PNG or TIFF.</source>
        <translation>ist ein Bild im Format %1. Exportieren Sie es als PNG oder TIFF.</translation>
    </message>
    <message>
        <source>is a picture that is damaged or cut short.</source>
        <translation>ist ein beschädigtes oder abgeschnittenes Bild.</translation>
    </message>
    <message>
        <source>is a scan of %1, not of %2.</source>
        <translation>ist ein Scan von %1, nicht von %2.</translation>
    </message>
    <message>
        <source>is a scan, not a fundus picture.</source>
        <translation>ist ein Scan, kein Fundusbild.</translation>
    </message>
    <message>
        <source>is a second model for %1 months; give one.</source>
        <translation>ist ein zweites Modell für %1 Monate; geben Sie nur eines an.</translation>
    </message>
    <message>
        <source>is a vertical raster; it was cut anew into horizontal B-scans, which are coarser than the recorded ones.</source>
        <translation>ist ein vertikales Raster; es wurde neu in horizontale B-Scans geschnitten, die gröber sind als die aufgenommenen.</translation>
    </message>
    <message>
        <source>is a video, such as AVI or MP4, and has no scale. Export the scan as DICOM, .vol or .e2e, or as one picture for each B-scan.</source>
        <translation>ist ein Video, etwa AVI oder MP4, und hat keinen Maßstab. Exportieren Sie den Scan als DICOM, .vol oder .e2e oder als ein Bild je B-Scan.</translation>
    </message>
    <message>
        <source>is a wide-field picture, for which no one pixel size holds, so it gets no scale.</source>
        <translation>ist ein Weitwinkelbild, für das keine einheitliche Pixelgröße gilt; es erhält daher keinen Maßstab.</translation>
    </message>
    <message>
        <source>is a workbook; save it as CSV.</source>
        <translation>ist eine Arbeitsmappe; speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>is an archive of version %1, and this Retinacast reads up to version %2; use a newer Retinacast.</source>
        <translation>ist ein Archiv der Version %1, und dieses Retinacast liest bis Version %2; verwenden Sie ein neueres Retinacast.</translation>
    </message>
    <message>
        <source>is compressed as &quot;%1&quot;, which cannot be read; export it uncompressed.</source>
        <translation>ist als „%1“ komprimiert, was sich nicht lesen lässt; exportieren Sie unkomprimiert.</translation>
    </message>
    <message>
        <source>is cut short or damaged at %1.</source>
        <translation>ist bei %1 abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>is cut short or misnamed: %1 bytes are no Cirrus scan of %2 × %3 A-scans.</source>
        <translation>ist abgeschnitten oder falsch benannt: %1 Bytes sind kein Cirrus-Scan mit %2 × %3 A-Scans.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes and needs at least %2.</source>
        <translation>ist abgeschnitten: %1 Bytes statt mindestens %2.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes for %2 values.</source>
        <translation>ist abgeschnitten: %1 Bytes für %2 Werte.</translation>
    </message>
    <message>
        <source>is damaged in the archive, where its B-scans are in the other order. Import it again, and name the other B-scan as the first.</source>
        <translation>ist im Archiv beschädigt, wo die B-Scans in umgekehrter Reihenfolge liegen. Importieren Sie erneut, und nennen Sie den anderen B-Scan als ersten.</translation>
    </message>
    <message>
        <source>is damaged or cut short at byte %1; the rest was skipped.</source>
        <translation>ist bei Byte %1 beschädigt oder abgeschnitten; der Rest wurde übersprungen.</translation>
    </message>
    <message>
        <source>is damaged or cut short, and no image is left in it.</source>
        <translation>ist beschädigt oder abgeschnitten, und kein Bild ist übrig.</translation>
    </message>
    <message>
        <source>is damaged or cut short.</source>
        <translation>ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>is damaged or cut short: its XML breaks off in line %1.</source>
        <translation>ist beschädigt oder abgeschnitten: Das XML bricht in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>is damaged or cut short; %1 of its records were skipped (type %2).</source>
        <translation>ist beschädigt oder abgeschnitten; %1 Datensätze wurden übersprungen (Typ %2).</translation>
    </message>
    <message>
        <source>is damaged: it claims %1 B-scans of %2 × %3 pixels.</source>
        <translation>ist beschädigt: Angegeben sind %1 B-Scans mit %2 × %3 Pixeln.</translation>
    </message>
    <message>
        <source>is damaged: its B-scans are not where its header says.</source>
        <translation>ist beschädigt: Die B-Scans liegen nicht, wo der Header es angibt.</translation>
    </message>
    <message>
        <source>is damaged: its numbers do not match its checksum.</source>
        <translation>ist beschädigt: Die Zahlen passen nicht zur Prüfsumme.</translation>
    </message>
    <message>
        <source>is damaged: one of its pictures is too short.</source>
        <translation>ist beschädigt: Eines der Bilder ist zu kurz.</translation>
    </message>
    <message>
        <source>is damaged: one of its records is too short.</source>
        <translation>ist beschädigt: Ein Datensatz ist zu kurz.</translation>
    </message>
    <message>
        <source>is damaged; restore the archive from a backup.</source>
        <translation>ist beschädigt; stellen Sie das Archiv aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>ist leer.</translation>
    </message>
    <message>
        <source>is from %1, not %2.</source>
        <translation>stammt vom %1, nicht vom %2.</translation>
    </message>
    <message>
        <source>is in the archive already, where the order of its B-scans is now confirmed.</source>
        <translation>ist schon im Archiv; dort ist die Reihenfolge der B-Scans nun bestätigt.</translation>
    </message>
    <message>
        <source>is in the way of a result with the same name.</source>
        <translation>steht einem Ergebnis gleichen Namens im Weg.</translation>
    </message>
    <message>
        <source>is kept busy by another program; try again.</source>
        <translation>wird von einem anderen Programm belegt; versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>is larger than the 2 GiB that a model file may have.</source>
        <translation>ist größer als die 2 GiB, die eine Modelldatei haben darf.</translation>
    </message>
    <message>
        <source>is larger than the limit of 16 MiB for a table.</source>
        <translation>ist größer als die Grenze von 16 MiB für eine Tabelle.</translation>
    </message>
    <message>
        <source>is larger than the limit of 256 MiB for XML.</source>
        <translation>ist größer als die Grenze von 256 MiB für XML.</translation>
    </message>
    <message>
        <source>is larger than the limit of 4 GiB.</source>
        <translation>ist größer als die Grenze von 4 GiB.</translation>
    </message>
    <message>
        <source>is neither OD nor OS.</source>
        <translation>ist weder OD noch OS.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, and a new one needs an empty folder.</source>
        <translation>ist kein Retinacast-Archiv, und ein neues braucht einen leeren Ordner.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, or not yours to read.</source>
        <translation>ist kein Retinacast-Archiv oder für Sie nicht lesbar.</translation>
    </message>
    <message>
        <source>is no backup of a Retinacast archive.</source>
        <translation>ist keine Sicherung eines Retinacast-Archivs.</translation>
    </message>
    <message>
        <source>is no even, horizontal raster by the lines drawn on its pictures, so it has no areas.</source>
        <translation>ist nach den Linien auf seinen Bildern kein gleichmäßiges, waagerechtes Raster und hat daher keine Flächen.</translation>
    </message>
    <message>
        <source>is no mask: much of it is neither black nor white.</source>
        <translation>ist keine Maske: Ein großer Teil ist weder schwarz noch weiß.</translation>
    </message>
    <message>
        <source>is not a FAF model.</source>
        <translation>ist kein FAF-Modell.</translation>
    </message>
    <message>
        <source>is not a PEM file with the certificate or the unencrypted key that TLS needs.</source>
        <translation>ist keine PEM-Datei mit dem Zertifikat oder dem unverschlüsselten Schlüssel, den TLS braucht.</translation>
    </message>
    <message>
        <source>is not a PNG, TIFF, JPEG or BMP picture.</source>
        <translation>ist kein PNG-, TIFF-, JPEG- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>is not a date with a four-digit year; write it as YYYY-MM-DD.</source>
        <translation>ist kein Datum mit vierstelligem Jahr; schreiben Sie JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>is not a folder.</source>
        <translation>ist kein Ordner.</translation>
    </message>
    <message>
        <source>is not a layer model.</source>
        <translation>ist kein Schichtmodell.</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>ist keine Zahl.</translation>
    </message>
    <message>
        <source>is not a safetensors model file.</source>
        <translation>ist keine safetensors-Modelldatei.</translation>
    </message>
    <message>
        <source>is not a scan or a picture in a format that Retinacast reads.</source>
        <translation>ist kein Scan und kein Bild in einem Format, das Retinacast liest.</translation>
    </message>
    <message>
        <source>is not a whole number.</source>
        <translation>ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>is not an NRRD file.</source>
        <translation>ist keine NRRD-Datei.</translation>
    </message>
    <message>
        <source>is not an array of numbers with 2 to 4 axes.</source>
        <translation>ist kein Zahlen-Array mit 2 bis 4 Achsen.</translation>
    </message>
    <message>
        <source>is not empty; name a new or empty folder.</source>
        <translation>ist nicht leer; nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>is of the eye %1, not %2.</source>
        <translation>zeigt das Auge %1, nicht %2.</translation>
    </message>
    <message>
        <source>is packed, but not as a ZIP file; unpack it yourself.</source>
        <translation>ist gepackt, aber nicht als ZIP-Datei; entpacken Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>is read-only, so nothing can be changed in it.</source>
        <translation>ist schreibgeschützt, daher lässt sich darin nichts ändern.</translation>
    </message>
    <message>
        <source>is series %1 already, with another patient, eye, date or scale; change that with `move` or `scale`.</source>
        <translation>ist schon Serie %1, mit anderem Patienten, Auge, Datum oder Maßstab; ändern Sie das mit `move` oder `scale`.</translation>
    </message>
    <message>
        <source>is the database of another program.</source>
        <translation>ist die Datenbank eines anderen Programms.</translation>
    </message>
    <message>
        <source>keeps its values in another file; save it as one .nrrd file.</source>
        <translation>hält die Werte in einer anderen Datei; speichern Sie als eine einzige .nrrd-Datei.</translation>
    </message>
    <message>
        <source>lacks %1 in the size that its card calls for.</source>
        <translation>enthält %1 nicht in der Größe, die die Modellkarte verlangt.</translation>
    </message>
    <message>
        <source>lacks %1 of its %2 B-scans.</source>
        <translation>ist unvollständig: Es fehlen %1 von %2 B-Scans.</translation>
    </message>
    <message>
        <source>lies inside the archive; name a folder outside it.</source>
        <translation>liegt im Archiv; nennen Sie einen Ordner außerhalb.</translation>
    </message>
    <message>
        <source>line %1 has %2 values, but the header names %3 columns.</source>
        <translation>Zeile %1 hat %2 Werte, aber die Kopfzeile nennt %3 Spalten.</translation>
    </message>
    <message>
        <source>line %1 opens a quotation that is never closed.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>lists no files.</source>
        <translation>nennt keine Dateien.</translation>
    </message>
    <message>
        <source>lists no visit.</source>
        <translation>nennt keine Visite.</translation>
    </message>
    <message>
        <source>lists the feature &quot;%1&quot; twice.</source>
        <translation>nennt das Merkmal „%1“ zweimal.</translation>
    </message>
    <message>
        <source>may be a fraction or thousands; write it without a thousands separator.</source>
        <translation>kann Nachkommastellen oder Tausender meinen; schreiben Sie die Zahl ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>may have the day or the month first; write it as YYYY-MM-DD.</source>
        <translation>kann mit dem Tag oder dem Monat beginnen; schreiben Sie JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>names both eyes for one series, so its eye is unknown.</source>
        <translation>nennt für eine Serie beide Augen, ihr Auge ist daher unbekannt.</translation>
    </message>
    <message>
        <source>names the picture &quot;%1&quot;, which is not in its folder.</source>
        <translation>nennt das Bild „%1“, das nicht im selben Ordner liegt.</translation>
    </message>
    <message>
        <source>needs the right password for %1.</source>
        <translation>verlangt das richtige Passwort für %1.</translation>
    </message>
    <message>
        <source>no longer holds the archive.</source>
        <translation>enthält das Archiv nicht mehr.</translation>
    </message>
    <message>
        <source>says itself which B-scan is superior, and that order is used.</source>
        <translation>gibt selbst an, welcher B-Scan superior liegt, und diese Reihenfolge gilt.</translation>
    </message>
    <message>
        <source>seems to be in a maker&apos;s own format (%1). Export the scan as DICOM, or as one picture for each B-scan.</source>
        <translation>scheint im eigenen Format eines Herstellers vorzuliegen (%1). Exportieren Sie den Scan als DICOM oder als ein Bild je B-Scan.</translation>
    </message>
    <message>
        <source>shows B-scans in false colours, which cannot be measured. Export them in grey.</source>
        <translation>zeigt B-Scans in Falschfarben, die sich nicht messen lassen. Exportieren Sie sie in Graustufen.</translation>
    </message>
    <message>
        <source>shows a report or other text. Export the scan or the picture itself.</source>
        <translation>zeigt einen Bericht oder anderen Text. Exportieren Sie den Scan oder das Bild selbst.</translation>
    </message>
    <message>
        <source>shows no B-scan, unlike the others of its name, and is no part of their scan.</source>
        <translation>zeigt keinen B-Scan, anders als die übrigen dieses Namens, und gehört nicht zu deren Scan.</translation>
    </message>
    <message>
        <source>shows no B-scan.</source>
        <translation>zeigt keinen B-Scan.</translation>
    </message>
    <message>
        <source>states %1 µm between B-scans, but their positions are %2 µm apart; the positions are used.</source>
        <translation>nennt %1 µm zwischen B-Scans, aber deren Positionen liegen %2 µm auseinander; es gelten die Positionen.</translation>
    </message>
    <message>
        <source>states a spacing of %1, %2 and %3 µm, which yours replaces.</source>
        <translation>nennt Pixelabstände von %1; %2 und %3 µm, die durch Ihre ersetzt werden.</translation>
    </message>
    <message>
        <source>states pixels of %1 µm, which are used in place of your %2 µm.</source>
        <translation>nennt Pixel von %1 µm, die statt Ihrer %2 µm gelten.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty.</source>
        <translation>die Spalte „%1“ ist leer.</translation>
    </message>
    <message>
        <source>ungradable (%1)</source>
        <translation>nicht auswertbar (%1)</translation>
    </message>
    <message>
        <source>was lost while it stored a change, which is now there whole or not at all.</source>
        <translation>fiel beim Speichern einer Änderung aus, die nun ganz oder gar nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>was not attached, because a person has corrected or approved that lesion.</source>
        <translation>wurde nicht übernommen, weil eine Person diese Läsion korrigiert oder freigegeben hat.</translation>
    </message>
    <message>
        <source>was saved for another scan, or for these B-scans in another order.</source>
        <translation>wurde für einen anderen Scan gespeichert oder für diese B-Scans in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>would be replaced by its own fine-tuning; choose another folder.</source>
        <translation>würde durch sein eigenes Nachtraining ersetzt; wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>The lines are automatic and uncorrected.</source>
        <translation>Die Linien sind automatisch und unkorrigiert.</translation>
    </message>
    <message>
        <source>The lines were given, not computed.</source>
        <translation>Die Linien wurden vorgegeben, nicht berechnet.</translation>
    </message>
    <message>
        <source>A person has corrected the lines.</source>
        <translation>Eine Person hat die Linien korrigiert.</translation>
    </message>
    <message>
        <source>B-scans with doubtful lines: %1; the worst is number %2.</source>
        <translation>B-Scans mit unsicheren Linien: %1; am schlechtesten ist Nummer %2.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the scan&apos;s edge or missing data.</source>
        <translation>≥ kennzeichnet eine Untergrenze: Die Läsion reicht an den Scanrand oder an fehlende Daten.</translation>
    </message>
    <message>
        <source>≈ marks an estimate: the scale is nominal, not measured for this eye.</source>
        <translation>≈ kennzeichnet eine Schätzung: Der Maßstab ist nominell, nicht für dieses Auge gemessen.</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Nur %1 % des Scans waren beurteilbar.</translation>
    </message>
    <message>
        <source>The ensemble sees only the central 6 mm of this scan.</source>
        <translation>Das Ensemble sieht nur die zentralen 6 mm dieses Scans.</translation>
    </message>
    <message>
        <source>The ensemble outlines less than the RPE loss that is there today, so it misses some.</source>
        <translation>Das Ensemble umrandet weniger als den heutigen RPE-Verlust, übersieht also einen Teil.</translation>
    </message>
    <message>
        <source>The ensemble outlines atrophy in an eye without RPE loss; it may be marking EZ loss.</source>
        <translation>Das Ensemble umrandet Atrophie in einem Auge ohne RPE-Verlust; es markiert womöglich EZ-Verlust.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s outlines are drawn at a probability of %1.</source>
        <translation>Die Konturen des Ensembles liegen bei einer Wahrscheinlichkeit von %1.</translation>
    </message>
    <message>
        <source>Switched off in the ensemble: %1.</source>
        <translation>Im Ensemble abgeschaltet: %1.</translation>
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
        <translation>Abruf aus dem PACS…</translation>
    </message>
    <message>
        <source>The PACS has no new scan or picture of this patient.</source>
        <translation>Das PACS hat keinen neuen Scan und kein neues Bild dieses Patienten.</translation>
    </message>
    <message>
        <source>These studies hold no scan or picture of the eyes.</source>
        <translation>Diese Untersuchungen enthalten keinen Scan und kein Bild der Augen.</translation>
    </message>
    <message>
        <source>Not Everything Was Fetched</source>
        <translation>Nicht alles wurde abgerufen</translation>
    </message>
    <message>
        <source>&amp;Hospital PACS</source>
        <translation>PACS der &amp;Klinik</translation>
    </message>
    <message>
        <source>&amp;Search and Fetch…</source>
        <translation>&amp;Suchen und abrufen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>Fetch What Is &amp;New for This Patient</source>
        <translation>&amp;Neues zu diesem Patienten abrufen</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>Set &amp;Up…</source>
        <translation>&amp;Einrichten…</translation>
    </message>
</context>
<context>
    <name>PacsSearchDialog</name>
    <message>
        <source>Studies that were found</source>
        <translation>Gefundene Untersuchungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>Von %1 abrufen</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Give an identifier, a name or a day.</source>
        <translation>Geben Sie eine Kennung, einen Namen oder einen Tag an.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>PACS wird angefragt…</translation>
    </message>
    <message>
        <source>No study matches.</source>
        <translation>Keine Untersuchung passt.</translation>
    </message>
    <message>
        <source>Studies found: %L1.</source>
        <translation>Gefundene Untersuchungen: %L1.</translation>
    </message>
    <message>
        <source>Fetch the Study</source>
        <translation>Untersuchung abrufen</translation>
    </message>
    <message>
        <source>Fetch the Studies</source>
        <translation>Untersuchungen abrufen</translation>
    </message>
</context>
<context>
    <name>PacsServerDialog</name>
    <message>
        <source>Set Up the PACS</source>
        <translation>PACS einrichten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Encrypt with TLS</source>
        <translation>Mit TLS verschlüsseln</translation>
    </message>
    <message>
        <source>Ask the PACS&apos;s administrator for the first three, and tell them the next two.</source>
        <translation>Erfragen Sie die ersten drei Angaben bei der PACS-Administration, und nennen Sie ihr die nächsten zwei.</translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation>Sein AE-Titel</translation>
    </message>
    <message>
        <source>Its host</source>
        <translation>Sein Host</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Sein Port</translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation>Unser AE-Titel</translation>
    </message>
    <message>
        <source>Our port, for C-MOVE</source>
        <translation>Unser Port, für C-MOVE</translation>
    </message>
    <message>
        <source>What the server offers</source>
        <translation>Was der Server anbietet</translation>
    </message>
    <message>
        <source>Fetch by</source>
        <translation>Abrufen mit</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>Zeitlimit in Sekunden</translation>
    </message>
    <message>
        <source>Certificates to trust</source>
        <translation>Vertrauenswürdige Zertifikate</translation>
    </message>
    <message>
        <source>Our certificate</source>
        <translation>Unser Zertifikat</translation>
    </message>
    <message>
        <source>Our key</source>
        <translation>Unser Schlüssel</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>PACS wird angefragt…</translation>
    </message>
</context>
<context>
    <name>PatientMenu</name>
    <message>
        <source>&amp;Find a Patient</source>
        <translation>&amp;Patient suchen</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Arbeitsliste</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>C&amp;ohort</source>
        <translation>K&amp;ohorte</translation>
    </message>
    <message>
        <source>&amp;Log of All Changes</source>
        <translation>P&amp;rotokoll aller Änderungen</translation>
    </message>
    <message>
        <source>Show all patients</source>
        <translation>Alle Patienten zeigen</translation>
    </message>
    <message>
        <source>&amp;Import Clinical Records…</source>
        <translation>Klinische Daten &amp;importieren…</translation>
    </message>
    <message>
        <source>Both Eyes over &amp;Time</source>
        <translation>&amp;Beide Augen im Verlauf</translation>
    </message>
    <message>
        <source>Both eyes over time</source>
        <translation>Beide Augen im Verlauf</translation>
    </message>
    <message>
        <source>Clinical &amp;Record…</source>
        <translation>&amp;Klinische Daten…</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Clinical record…</source>
        <translation>Klinische Daten…</translation>
    </message>
    <message>
        <source>This &amp;Patient&apos;s Log</source>
        <translation>Protokoll &amp;dieses Patienten</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Correct Name, ID or Date of Birth…</source>
        <translation>&amp;Name, ID oder Geburtsdatum korrigieren…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>&amp;Delete the Patient…</source>
        <translation>Patient &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
</context>
<context>
    <name>PopulationDialog</name>
    <message>
        <source>Every prognosis in this archive starts from %1.</source>
        <translation>Jede Prognose in diesem Archiv beruht auf %1.</translation>
    </message>
    <message>
        <source>Fitting the growth figures…</source>
        <translation>Wachstumswerte werden angepasst…</translation>
    </message>
    <message>
        <source>Growth Figures</source>
        <translation>Wachstumswerte</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Fit them to this archive&apos;s approved visits</source>
        <translation>An die freigegebenen Visiten dieses Archivs anpassen</translation>
    </message>
    <message>
        <source>Use the published figures</source>
        <translation>Die publizierten Werte verwenden</translation>
    </message>
    <message>
        <source>A fit needs %1 patients who were followed for %2 days or more. It changes the prognoses for all users, and no measurement.</source>
        <translation>Eine Anpassung braucht %1 Patienten, die mindestens %2 Tage beobachtet wurden. Sie ändert die Prognosen für alle Benutzer, aber keinen Messwert.</translation>
    </message>
</context>
<context>
    <name>PrognosisLabel</name>
    <message>
        <source>Prognosis for %1, %2 months after %4: %3.</source>
        <translation>Prognose für %1, %2 Monate nach dem %4: %3.</translation>
    </message>
    <message>
        <source>Prognosis for %1 in %2 months: %3.</source>
        <translation>Prognose für %1 in %2 Monaten: %3.</translation>
    </message>
    <message>
        <source>Working out the prognosis…</source>
        <translation>Prognose wird berechnet…</translation>
    </message>
</context>
<context>
    <name>PrognosisWording</name>
    <message>
        <source>The atrophy (%1) measured %2 on %3.</source>
        <translation>Die Atrophie (%1) maß %2 (%3).</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3; its own speed is not yet known, and about %4 a year is to be expected.</source>
        <translation>Die Atrophie (%1) maß %2 (%3); ihr eigenes Tempo ist noch unbekannt, zu erwarten sind etwa %4 pro Jahr.</translation>
    </message>
    <message>
        <source>%1 months later the ensemble expects %2</source>
        <translation>%1 Monate später erwartet das Ensemble %2</translation>
    </message>
    <message>
        <source>%1 months later, expect %2</source>
        <translation>%1 Monate später sind %2 zu erwarten</translation>
    </message>
    <message>
        <source>%1; the fovea is already involved.</source>
        <translation>%1; die Fovea ist bereits betroffen.</translation>
    </message>
    <message>
        <source>%1; it is unlikely to reach the fovea within ten years.</source>
        <translation>%1; die Fovea wird wohl nicht innerhalb von zehn Jahren erreicht.</translation>
    </message>
    <message>
        <source>%1; counted from that visit, it is likely to reach the fovea %2.</source>
        <translation>%1; ab dieser Visite gerechnet erreicht sie die Fovea wahrscheinlich %2.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size. The prognosis allows for that; please correct the scale.</source>
        <translation>Nach den Gefäßen messen die Pixel (%1) %2 % ihrer angegebenen Größe. Die Prognose berücksichtigt das; bitte den Maßstab korrigieren.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size, unless the eye&apos;s other pictures are wrong. Check the scales.</source>
        <translation>Nach den Gefäßen messen die Pixel (%1) %2 % ihrer angegebenen Größe, sofern nicht die anderen Bilder des Auges falsch sind. Prüfen Sie die Maßstäbe.</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>not within ten years</source>
        <translation>nicht innerhalb von zehn Jahren</translation>
    </message>
    <message>
        <source>in %1 months or later</source>
        <translation>in %1 Monaten oder später</translation>
    </message>
    <message>
        <source>in %1 years or later</source>
        <translation>in %1 Jahren oder später</translation>
    </message>
    <message>
        <source>in %1 to %2 months</source>
        <translation>in %1 bis %2 Monaten</translation>
    </message>
    <message>
        <source>in %1 to %2 years</source>
        <translation>in %1 bis %2 Jahren</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Expected %1 months later</source>
        <translation>Erwartet %1 Monate später</translation>
    </message>
    <message>
        <source>no prognosis</source>
        <translation>keine Prognose</translation>
    </message>
    <message>
        <source>Expected growth, mm² a year</source>
        <translation>Erwartetes Wachstum, mm²/Jahr</translation>
    </message>
    <message>
        <source>%1, %2 months</source>
        <translation>%1, %2 Monate</translation>
    </message>
    <message>
        <source>Atrophy at the fovea</source>
        <translation>Atrophie an der Fovea</translation>
    </message>
    <message>
        <source>Expected growth of √area, mm a year</source>
        <translation>Erwartetes Wachstum der √Fläche, mm/Jahr</translation>
    </message>
    <message>
        <source>Growth per mm of edge, mm² a year</source>
        <translation>Wachstum je mm Rand, mm²/Jahr</translation>
    </message>
    <message>
        <source>%1, beyond grading noise</source>
        <translation>%1, über dem Messrauschen</translation>
    </message>
    <message>
        <source>%1, within grading noise</source>
        <translation>%1, im Messrauschen</translation>
    </message>
    <message>
        <source>Change since %1</source>
        <translation>Änderung seit %1</translation>
    </message>
    <message>
        <source>Not all of the lesion is seen, so it is larger and may grow faster.</source>
        <translation>Die Läsion ist nicht ganz zu sehen; sie ist also größer und wächst womöglich schneller.</translation>
    </message>
    <message>
        <source>Visits that do not all show the whole lesion do not enter the prognosis.</source>
        <translation>Visiten, die nicht alle die ganze Läsion zeigen, gehen nicht in die Prognose ein.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and enter no rate: %1.</source>
        <translation>Visiten, die sich nicht registrieren ließen und in keine Rate eingehen: %1.</translation>
    </message>
    <message>
        <source>Only visits that were outlined by the same model, settings and source are compared.</source>
        <translation>Verglichen werden nur Visiten, die mit gleichem Modell, gleichen Einstellungen und gleicher Quelle umrissen wurden.</translation>
    </message>
    <message>
        <source>published growth (ProgStar, %1 mm a year in √area)</source>
        <translation>dem publizierten Wachstum (ProgStar, %1 mm/Jahr in √Fläche)</translation>
    </message>
    <message>
        <source>the growth of this centre&apos;s %1 patients (%2 mm a year in √area)</source>
        <translation>dem Wachstum der %1 Patienten dieses Zentrums (%2 mm/Jahr in √Fläche)</translation>
    </message>
    <message>
        <source>The prognosis blends this eye&apos;s %1 visits since %2 with %3.</source>
        <translation>Die Prognose verbindet die %1 Visiten dieses Auges seit %2 mit %3.</translation>
    </message>
    <message>
        <source>The prognosis rests on one visit and on %1.</source>
        <translation>Die Prognose beruht auf einer Visite und auf %1.</translation>
    </message>
    <message>
        <source>The other eye&apos;s %1 visits count too.</source>
        <translation>Auch die %1 Visiten des anderen Auges zählen.</translation>
    </message>
    <message>
        <source>The last change exceeds grading noise.</source>
        <translation>Die letzte Änderung übersteigt das Messrauschen.</translation>
    </message>
    <message>
        <source>The last change is within grading noise.</source>
        <translation>Die letzte Änderung liegt im Messrauschen.</translation>
    </message>
    <message>
        <source>Since gradings err, area and growth need not add up.</source>
        <translation>Wegen des Messfehlers ergeben Fläche und Wachstum nicht genau die Summe.</translation>
    </message>
    <message>
        <source>The ranges are meant to hold in nine of ten eyes.</source>
        <translation>Die Spannen sollen bei neun von zehn Augen zutreffen.</translation>
    </message>
    <message>
        <source>%1 before, %2 after its start (no proof of an effect)</source>
        <translation>%1 vor, %2 nach Beginn (kein Beleg einer Wirkung)</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3 and is expected to grow by about %4 a year.</source>
        <translation>Die Atrophie (%1) maß %2 (%3) und wächst voraussichtlich um etwa %4 pro Jahr.</translation>
    </message>
    <message>
        <source>%1 mm² a year</source>
        <translation>%1 mm²/Jahr</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>keine Rate</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>OCT volume</source>
        <translation>OCT-Volumen</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>OCT-Scan</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(kein Name)</translation>
    </message>
    <message>
        <source>OCT</source>
        <translation>OCT</translation>
    </message>
    <message>
        <source>series %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Noch nicht analysiert</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
</context>
<context>
    <name>RecordWording</name>
    <message>
        <source>Acuity</source>
        <translation>Visus</translation>
    </message>
    <message>
        <source>ABCA4 variant</source>
        <translation>ABCA4-Variante</translation>
    </message>
    <message>
        <source>Age at onset</source>
        <translation>Erkrankungsalter</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Behandlung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, seit %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>Age at onset: %1</source>
        <translation>Erkrankungsalter: %1</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Der Scan</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>Das FAF-Bild</translation>
    </message>
    <message>
        <source>Correct the Patient</source>
        <translation>Patientendaten korrigieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This holds for all the patient&apos;s visits. The original files stay as they are.</source>
        <translation>Dies gilt für alle Visiten des Patienten. Die Originaldateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete the Patient</source>
        <translation>Patient löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting the patient…</source>
        <translation>Patient wird gelöscht…</translation>
    </message>
    <message>
        <source>The patient was deleted.</source>
        <translation>Der Patient wurde gelöscht.</translation>
    </message>
    <message>
        <source>Tick the box if you are sure.</source>
        <translation>Setzen Sie das Häkchen, wenn Sie sicher sind.</translation>
    </message>
    <message>
        <source>Move to Another Patient, Eye or Date</source>
        <translation>Zu anderem Patienten, Auge oder Datum verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The whole visit</source>
        <translation>Die ganze Visite</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Jahr-Monat-Tag, falls bekannt</translation>
    </message>
    <message>
        <source>To the eye</source>
        <translation>Zum Auge</translation>
    </message>
    <message>
        <source>This removes the patient from the archive, with their clinical record and every scan, picture, correction and approval. The log keeps only who acted, and when. It cannot be undone. Backups are not changed.</source>
        <translation>Dies entfernt den Patienten aus dem Archiv, mit den klinischen Angaben und allen Scans, Bildern, Korrekturen und Freigaben. Das Protokoll behält nur, wer wann gehandelt hat. Es lässt sich nicht rückgängig machen. Sicherungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete this patient for good (days with visits: %L1)</source>
        <translation>Diesen Patienten endgültig löschen (Tage mit Visiten: %L1)</translation>
    </message>
    <message>
        <source>To the date</source>
        <translation>Zum Datum</translation>
    </message>
    <message>
        <source>Change the eye, the date or the patient.</source>
        <translation>Ändern Sie das Auge, das Datum oder den Patienten.</translation>
    </message>
    <message>
        <source>Choose Series</source>
        <translation>Serien wählen</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>FAF picture</source>
        <translation>FAF-Bild</translation>
    </message>
    <message>
        <source>One scan and one FAF picture of a visit are analysed. Work on the others is kept. Choose a picture only if it is blue autofluorescence.</source>
        <translation>Je Visite werden ein Scan und ein FAF-Bild analysiert. Die Arbeit an den übrigen bleibt erhalten. Wählen Sie ein Bild nur, wenn es Blaulicht-Autofluoreszenz ist.</translation>
    </message>
    <message>
        <source>Give the Scale</source>
        <translation>Maßstab angeben</translation>
    </message>
    <message>
        <source>A Spectralis field assumes an average eye, so areas from it are estimates.</source>
        <translation>Ein Spectralis-Bildfeld setzt ein Durchschnittsauge voraus, Flächen daraus sind daher Schätzungen.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Retinacast atrophy report</source>
        <translation>Retinacast-Atrophiebericht</translation>
    </message>
    <message>
        <source>Simulated eye, not a patient</source>
        <translation>Simuliertes Auge, kein Patient</translation>
    </message>
    <message>
        <source>Measured on OCT</source>
        <translation>Im OCT gemessen</translation>
    </message>
    <message>
        <source>Atrophy (RPE loss)</source>
        <translation>Atrophie (RPE-Verlust)</translation>
    </message>
    <message>
        <source>Areas need a raster of B-scans in which the retina can be judged.</source>
        <translation>Flächen brauchen ein Raster von B-Scans, in denen die Netzhaut beurteilbar ist.</translation>
    </message>
    <message>
        <source>%1 expected in %2 months</source>
        <translation>%1, erwartet in %2 Monaten</translation>
    </message>
    <message>
        <source>%1, %2 months after %3</source>
        <translation>%1, %2 Monate nach dem %3</translation>
    </message>
    <message>
        <source>Ensemble, trained on simulated eyes</source>
        <translation>Ensemble, an simulierten Augen trainiert</translation>
    </message>
    <message>
        <source>Ensemble forecast</source>
        <translation>Ensemble-Vorhersage</translation>
    </message>
    <message>
        <source>In %1 months</source>
        <translation>In %1 Monaten</translation>
    </message>
    <message>
        <source>Later horizons do not fit this page.</source>
        <translation>Spätere Zeithorizonte passen nicht auf diese Seite.</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>Aus den jetzigen Linien wurde keine Vorhersage berechnet.</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Übersichtsbild</translation>
    </message>
    <message>
        <source>The cross marks the fovea.</source>
        <translation>Das Kreuz markiert die Fovea.</translation>
    </message>
    <message>
        <source>%1-month model: %2</source>
        <translation>%1-Monats-Modell: %2</translation>
    </message>
</context>
<context>
    <name>ReportSender</name>
    <message>
        <source>Looking for the patient&apos;s study…</source>
        <translation>Untersuchung des Patienten wird gesucht…</translation>
    </message>
    <message>
        <source>Send to the PACS</source>
        <translation>An das PACS senden</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The report and its measurements go to %1, into the study of %2. They cannot be taken back from here.</source>
        <translation>Der Bericht und seine Messwerte gehen an %1, in die Untersuchung vom %2. Von hier aus lassen sie sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>Sending the report…</source>
        <translation>Bericht wird gesendet…</translation>
    </message>
    <message>
        <source>A report is being sent. Wait for it, and then send this one.</source>
        <translation>Ein Bericht wird gerade gesendet. Warten Sie, und senden Sie dann diesen.</translation>
    </message>
</context>
<context>
    <name>SampleSize</name>
    <message>
        <source>Patients in each of two arms: %L1</source>
        <translation>Patienten in jedem der zwei Arme: %L1</translation>
    </message>
    <message>
        <source>That finds a slowing of %1 % with a power of %2 %, in %3 months with %4 visits.</source>
        <translation>Damit wird eine Verlangsamung um %1 % mit einer Teststärke von %2 % gefunden, in %3 Monaten mit %4 Visiten.</translation>
    </message>
    <message>
        <source>It rests on the published growth of DDAF, and not on this cohort.</source>
        <translation>Grundlage ist das veröffentlichte Wachstum der DDAF, nicht diese Kohorte.</translation>
    </message>
    <message>
        <source>It rests on the approved, untreated %1 of %L2 eyes of %L3 patients. The fewer they are, the rougher it is.</source>
        <translation>Grundlage sind freigegebene, unbehandelte Flächen (%1) von %L2 Augen von %L3 Patienten. Je weniger es sind, desto gröber ist die Zahl.</translation>
    </message>
    <message>
        <source>√area grows by %1 mm a year, with a spread of %2 between eyes and a grading error of %3 mm.</source>
        <translation>Die √Fläche wächst um %1 mm pro Jahr, mit einer Streuung von %2 zwischen den Augen und einem Messfehler von %3 mm.</translation>
    </message>
    <message>
        <source>That error is the published one, since too few eyes have three visits.</source>
        <translation>Dieser Fehler ist der veröffentlichte, da zu wenige Augen drei Visiten haben.</translation>
    </message>
    <message>
        <source>Method: the arms&apos; mean slopes of √area are compared, two-sided at 5 %, by the normal approximation. Each patient gives one eye, and nobody drops out.</source>
        <translation>Methode: Die mittleren Steigungen der √Fläche beider Arme werden zweiseitig zum Niveau 5 % verglichen, mit Normalapproximation. Jeder Patient trägt ein Auge bei, und niemand scheidet aus.</translation>
    </message>
</context>
<context>
    <name>SampleSizeDialog</name>
    <message>
        <source>Sample Size</source>
        <translation>Fallzahl</translation>
    </message>
    <message>
        <source>%1 of the eyes shown</source>
        <translation>%1 der gezeigten Augen</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>Veröffentlichte Werte</translation>
    </message>
    <message>
        <source>Slowing, %</source>
        <translation>Verlangsamung, %</translation>
    </message>
    <message>
        <source>Duration in months</source>
        <translation>Dauer in Monaten</translation>
    </message>
    <message>
        <source>Visits, with the first</source>
        <translation>Visiten, mit der ersten</translation>
    </message>
    <message>
        <source>Power, %</source>
        <translation>Teststärke, %</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Anpassung läuft…</translation>
    </message>
    <message>
        <source>No sample size</source>
        <translation>Keine Fallzahl</translation>
    </message>
    <message>
        <source>Growth and variances</source>
        <translation>Wachstum und Varianzen</translation>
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
        <translation>%1, Tiefe × %L2</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Forecast from OCT alone</source>
        <translation>Vorhersage allein aus dem OCT</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Gleichmäßiges Wachstum</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Prognose</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>Das ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31. It cannot lie in the future.</source>
        <translation>Geben Sie das Datum als Jahr-Monat-Tag an, etwa 2024-05-31. Es darf nicht in der Zukunft liegen.</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>De-identified patient %1</source>
        <translation>Pseudonymisierter Patient %1</translation>
    </message>
    <message>
        <source>Simulated eyes, not a patient</source>
        <translation>Simulierte Augen, kein Patient</translation>
    </message>
    <message>
        <source>days count from the first visit</source>
        <translation>Tage zählen ab der ersten Visite</translation>
    </message>
    <message>
        <source>The left eye has no measured visit.</source>
        <translation>Das linke Auge hat keine vermessene Visite.</translation>
    </message>
    <message>
        <source>The right eye has no measured visit.</source>
        <translation>Das rechte Auge hat keine vermessene Visite.</translation>
    </message>
    <message>
        <source>No acuity is recorded</source>
        <translation>Kein Visus erfasst</translation>
    </message>
    <message>
        <source>Further warnings, in the report&apos;s appendix: %1.</source>
        <translation>Weitere Warnungen im Anhang des Berichts: %1.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>ausgespart</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>betroffen</translation>
    </message>
    <message>
        <source>Fovea on FAF</source>
        <translation>Fovea in der FAF</translation>
    </message>
    <message>
        <source>Earlier treatments, in the report&apos;s appendix: %1.</source>
        <translation>Frühere Behandlungen im Anhang des Berichts: %1.</translation>
    </message>
    <message>
        <source>ETDRS fields</source>
        <translation>ETDRS-Felder</translation>
    </message>
    <message>
        <source>% with %1</source>
        <translation>% mit %1</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>Die Fovea wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>B-scan through the fovea</source>
        <translation>B-Scan durch die Fovea</translation>
    </message>
    <message>
        <source>This eye has no measured OCT scan.</source>
        <translation>Dieses Auge hat keinen vermessenen OCT-Scan.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>The comment is at the end of this report.</source>
        <translation>Der Kommentar steht am Ende dieses Berichts.</translation>
    </message>
    <message>
        <source>Date and signature</source>
        <translation>Datum und Unterschrift</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Treatment, %1 to %2</source>
        <translation>Behandlung, %1 bis %2</translation>
    </message>
    <message>
        <source>Treatment, since %1</source>
        <translation>Behandlung, seit %1</translation>
    </message>
    <message>
        <source>Acuity %1, %2</source>
        <translation>Visus %1, %2</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>FAF: fundus autofluorescence. DDAF: definitely decreased autofluorescence, which is atrophy. OCT: optical coherence tomography, of which a B-scan is one section. EZ: ellipsoid zone of the photoreceptors. RPE: retinal pigment epithelium. ETDRS: the Early Treatment Diabetic Retinopathy Study&apos;s grid, with circles 1, 3 and 6 mm across, drawn as on the pictures. logMAR: logarithm of the minimum angle of resolution; higher is worse.</source>
        <translation>FAF: Fundusautofluoreszenz. DDAF: eindeutig verminderte Autofluoreszenz, also Atrophie. OCT: optische Kohärenztomografie; ein B-Scan ist ein Schnitt daraus. EZ: ellipsoide Zone der Photorezeptoren. RPE: retinales Pigmentepithel. ETDRS: Raster der Early Treatment Diabetic Retinopathy Study, mit Kreisen von 1, 3 und 6 mm Durchmesser, ausgerichtet wie die Bilder. logMAR: Logarithmus des kleinsten Auflösungswinkels; höher ist schlechter.</translation>
    </message>
    <message>
        <source>QDAF: questionably decreased autofluorescence. ILM: inner limiting membrane. ELM: external limiting membrane. IRPE and ORPE: the inner and outer side of the RPE. CS: the border of choroid and sclera. √area: the square root of the area. A Shapley share is the part of a forecast that one feature accounts for.</source>
        <translation>QDAF: fraglich verminderte Autofluoreszenz. ILM: innere Grenzmembran. ELM: äußere Grenzmembran. IRPE und ORPE: Innen- und Außenseite des RPE. CS: Grenze von Aderhaut und Sklera. √Fläche: Quadratwurzel der Fläche. Ein Shapley-Anteil ist der Teil einer Vorhersage, der auf ein Merkmal entfällt.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Further abbreviations</source>
        <translation>Weitere Abkürzungen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Retinacast progression report</source>
        <translation>Retinacast-Verlaufsbericht</translation>
    </message>
    <message>
        <source>Retinacast %1 is research software, not a cleared medical device.</source>
        <translation>Retinacast %1 ist Forschungssoftware, kein zugelassenes Medizinprodukt.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign In to a Server</source>
        <translation>An einem Server anmelden</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Your administrator gives you these. The password is not stored.</source>
        <translation>Diese Angaben erhalten Sie von Ihrer Administration. Das Passwort wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation>Geben Sie Ihren Benutzernamen an.</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Retinacast study</source>
        <translation>Retinacast-Studie</translation>
    </message>
    <message>
        <source>Retinacast is research software, not a cleared medical device.</source>
        <translation>Retinacast ist Forschungssoftware, kein zugelassenes Medizinprodukt.</translation>
    </message>
    <message>
        <source>%1: %2 months</source>
        <translation>%1: %2 Monate</translation>
    </message>
    <message>
        <source>Scored on %1 simulated eyes of %2 held-out patients, which says nothing about real ones.</source>
        <translation>Bewertet an %1 simulierten Augen von %2 Testpatienten, was nichts über echte Augen aussagt.</translation>
    </message>
    <message>
        <source>Scored on %1 eyes of %2 held-out patients.</source>
        <translation>Bewertet an %1 Augen von %2 Testpatienten.</translation>
    </message>
    <message>
        <source>Preset %1, width %2, seed %3.</source>
        <translation>Voreinstellung %1, Breite %2, Startwert %3.</translation>
    </message>
    <message>
        <source>%1 steps for each model.</source>
        <translation>%1 Schritte je Modell.</translation>
    </message>
    <message>
        <source>%1, mean alone</source>
        <translation>%1, nur Mittelwert</translation>
    </message>
    <message>
        <source>%1, all features</source>
        <translation>%1, alle Merkmale</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals</source>
        <translation>Mediane mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Gleichmäßiges Wachstum</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Soft Dice, whole lesion</source>
        <translation>Soft-Dice, ganze Läsion</translation>
    </message>
    <message>
        <source>Dice, growth alone</source>
        <translation>Dice, nur Zuwachs</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests by patient, not corrected for their number</source>
        <translation>Wilcoxon-Vorzeichen-Rang-Tests je Patient, ohne Korrektur für multiples Testen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>soft Dice</source>
        <translation>Soft-Dice</translation>
    </message>
    <message>
        <source>growth Dice</source>
        <translation>Zuwachs-Dice</translation>
    </message>
    <message>
        <source>Median soft Dice of each member alone</source>
        <translation>Medianer Soft-Dice jedes Mitglieds allein</translation>
    </message>
</context>
<context>
    <name>ThresholdControl</name>
    <message>
        <source>Raise the Threshold</source>
        <translation>Schwelle erhöhen</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Lower the Threshold</source>
        <translation>Schwelle senken</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>&amp;Reset the Threshold and Use All Features</source>
        <translation>Schwelle zurücksetzen und &amp;alle Merkmale nutzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Outline at a probability of %1 %</source>
        <translation>Kontur bei %1 % Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Threshold of the outline</source>
        <translation>Schwelle der Kontur</translation>
    </message>
</context>
<context>
    <name>TrainingRun</name>
    <message>
        <source>Too few patients were held out to compare the model with uniform growth.</source>
        <translation>Zu wenige Testpatienten, um das Modell mit gleichmäßigem Wachstum zu vergleichen.</translation>
    </message>
    <message>
        <source>On the growth, the model cannot be told apart from uniform growth (p = %1).</source>
        <translation>Beim Zuwachs ist das Modell nicht von gleichmäßigem Wachstum zu unterscheiden (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model beats uniform growth (p = %1).</source>
        <translation>Beim Zuwachs ist das Modell besser als gleichmäßiges Wachstum (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model is worse than uniform growth (p = %1).</source>
        <translation>Beim Zuwachs ist das Modell schlechter als gleichmäßiges Wachstum (p = %1).</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: simulated eyes %1.</source>
        <translation>Mediane mit 95-%-Intervallen. Simulierte Testaugen: %1.</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: eyes %1, patients %2.</source>
        <translation>Mediane mit 95-%-Intervallen. Testaugen: %1, Patienten: %2.</translation>
    </message>
    <message>
        <source>%1: Dice %2, growth Dice %3, area error %4 mm²</source>
        <translation>%1: Dice %2, Zuwachs-Dice %3, Flächenfehler %4 mm²</translation>
    </message>
    <message>
        <source>%1 months, on the %2:</source>
        <translation>%1 Monate, auf %2:</translation>
    </message>
    <message>
        <source>No patient was held out, so the model is not validated.</source>
        <translation>Kein Patient wurde zum Testen zurückgehalten, das Modell ist daher nicht validiert.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>%1, mm² (estimated)</source>
        <translation>%1, mm² (geschätzt)</translation>
    </message>
    <message>
        <source>%1, mm²</source>
        <translation>%1, mm²</translation>
    </message>
    <message>
        <source>treatment</source>
        <translation>Behandlung</translation>
    </message>
    <message>
        <source>90 % interval</source>
        <translation>90-%-Intervall</translation>
    </message>
    <message>
        <source>expected, with a dot at %1 months</source>
        <translation>erwartet, Punkt bei %1 Monaten</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>not registered</source>
        <translation>nicht registriert</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>nicht freigegeben</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>Untergrenze</translation>
    </message>
</context>
<context>
    <name>TrendTables</name>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, nicht freigegeben</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1, freigegeben</translation>
    </message>
    <message>
        <source>%1; %2, %3</source>
        <translation>%1; %2, %3</translation>
    </message>
    <message>
        <source>Seen on FAF, %</source>
        <translation>In FAF erfasst, %</translation>
    </message>
    <message>
        <source>Seen on OCT, %</source>
        <translation>Im OCT erfasst, %</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visite</translation>
    </message>
    <message>
        <source>FAF to OCT, µm</source>
        <translation>FAF zu OCT, µm</translation>
    </message>
    <message>
        <source>FAF to first, µm</source>
        <translation>FAF zur ersten, µm</translation>
    </message>
    <message>
        <source>OCT to first, µm</source>
        <translation>OCT zum ersten, µm</translation>
    </message>
    <message>
        <source>mm² a year (95 %)</source>
        <translation>mm²/Jahr (95 %)</translation>
    </message>
    <message>
        <source>√area, mm a year (95 %)</source>
        <translation>√Fläche, mm/Jahr (95 %)</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visiten</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Shared area</source>
        <translation>Gemeinsame Fläche</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Innen sup.</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Innen nasal</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Innen inf.</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Innen temp.</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Außen sup.</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Außen nasal</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Außen inf.</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Außen temp.</translation>
    </message>
</context>
<context>
    <name>TrendWording</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>keine Rate</translation>
    </message>
    <message>
        <source>Growth, mm² a year</source>
        <translation>Wachstum, mm²/Jahr</translation>
    </message>
    <message>
        <source>√area, mm a year</source>
        <translation>√Fläche, mm/Jahr</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3; 95 % intervals.</source>
        <translation>Aus %1 Visiten, %2 bis %3; 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3.</source>
        <translation>Aus %1 Visiten, %2 bis %3.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources; the rate compares only those that were outlined alike.</source>
        <translation>Die Läsionen der Visiten stammen aus verschiedenen Modellen, Einstellungen oder Quellen; die Rate vergleicht nur gleich umrandete.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share, so it may grow faster.</source>
        <translation>Die Läsion reicht über die gemeinsame Fläche der Visiten hinaus, wächst also womöglich schneller.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and are left out: %1.</source>
        <translation>Nicht registrierbare und daher ausgelassene Visiten: %1.</translation>
    </message>
    <message>
        <source>OCT of %1: %2</source>
        <translation>OCT vom %1: %2</translation>
    </message>
    <message>
        <source>FAF of %1: %2</source>
        <translation>FAF vom %1: %2</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Not tested on patients. These figures show what the model does, and are no prognosis.</source>
        <translation>Nicht an Patienten getestet. Diese Zahlen zeigen, was das Modell tut, und sind keine Prognose.</translation>
    </message>
    <message>
        <source>It has not beaten the prognosis on %1 or more held-out patients, and so does not lead.</source>
        <translation>Es hat die Prognose nicht an mindestens %1 zurückgehaltenen Patienten übertroffen und steht daher nicht an erster Stelle.</translation>
    </message>
    <message>
        <source>The range held the true area for nine in ten held-out eyes.</source>
        <translation>Der Bereich enthielt die wahre Fläche bei neun von zehn Testaugen.</translation>
    </message>
    <message>
        <source>Areas are in mm², on each visit&apos;s own picture. Rates and charts take them at the first visit&apos;s scale, over the area that the visits share; that figure is in brackets where it differs. † could not be registered to the other visits, and enters no rate.</source>
        <translation>Flächen in mm², im Bild der jeweiligen Visite. Raten und Diagramme nehmen sie im Maßstab der ersten Visite und auf der gemeinsamen Fläche der Visiten; dieser Wert steht in Klammern, wo er abweicht. † war nicht zu den anderen Visiten registrierbar und geht in keine Rate ein.</translation>
    </message>
    <message>
        <source>* rests on lines or outlines that no grader has approved. ≈ rests on an estimate of the scale or the fovea. ≥ is a lower bound: not all of the lesion is seen.</source>
        <translation>* beruht auf Linien oder Umrissen, die niemand freigegeben hat. ≈ beruht auf geschätztem Maßstab oder geschätzter Fovea. ≥ ist eine Untergrenze: Die Läsion ist nicht ganz zu sehen.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Nur %1 % des Scans waren beurteilbar.</translation>
    </message>
    <message>
        <source>The area fell between visits, which atrophy does not: check the outlines.</source>
        <translation>Die Fläche nahm zwischen Visiten ab, was Atrophie nicht tut: Konturen prüfen.</translation>
    </message>
    <message>
        <source>Simulation-trained ensemble</source>
        <translation>Simulationstrainiertes Ensemble</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>entfällt</translation>
    </message>
</context>
<context>
    <name>TrialsDialog</name>
    <message>
        <source>Trial</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Signatures of the selected case</source>
        <translation>Signaturen des gewählten Falls</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Cases and agreement</source>
        <translation>Fälle und Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Add patients and visits…</source>
        <translation>Patienten und Visiten hinzufügen…</translation>
    </message>
    <message>
        <source>Close the trial…</source>
        <translation>Studie abschließen…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>New trial…</source>
        <translation>Neue Studie…</translation>
    </message>
    <message>
        <source>Reading the trial…</source>
        <translation>Studie wird geladen…</translation>
    </message>
    <message>
        <source>This archive has no trial. In a trial, two masked graders read each picture, and an adjudicator settles where they differ.</source>
        <translation>Dieses Archiv hat keine Studie. In einer Studie befunden zwei verblindete Befunder jedes Bild, und ein Schiedsbefunder entscheidet, wo sie abweichen.</translation>
    </message>
    <message>
        <source>The trial has no cases.</source>
        <translation>Die Studie hat keine Fälle.</translation>
    </message>
    <message>
        <source>No longer counts. %1</source>
        <translation>Gilt nicht mehr. %1</translation>
    </message>
    <message>
        <source>Choose Where the Tables Go</source>
        <translation>Ordner für die Tabellen wählen</translation>
    </message>
    <message>
        <source>Exporting the trial…</source>
        <translation>Studie wird exportiert…</translation>
    </message>
    <message>
        <source>The three tables are in this folder. They identify the patients, so keep them from the graders.</source>
        <translation>Die drei Tabellen liegen in diesem Ordner. Sie identifizieren die Patienten; halten Sie sie von den Befundern fern.</translation>
    </message>
    <message>
        <source>Close the Trial</source>
        <translation>Studie abschließen</translation>
    </message>
    <message>
        <source>Close It for Good</source>
        <translation>Endgültig abschließen</translation>
    </message>
    <message>
        <source>Nobody can sign or change a reading afterwards, and the trial&apos;s patients can be deleted again. Unfinished cases, which keep no result: %1.</source>
        <translation>Danach kann niemand mehr einen Befund signieren oder ändern, und die Studienpatienten können wieder gelöscht werden. Unfertige Fälle, die ohne Ergebnis bleiben: %1.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The archive is now %1</source>
        <translation>Das Archiv ist jetzt %1</translation>
    </message>
    <message>
        <source>Checking the archive…</source>
        <translation>Archiv wird geprüft…</translation>
    </message>
    <message>
        <source>Check the Archive</source>
        <translation>Archiv prüfen</translation>
    </message>
    <message>
        <source>The archive is sound: its database and all stored files (%L1) are intact.</source>
        <translation>Das Archiv ist in Ordnung: Datenbank und alle gespeicherten Dateien (%L1) sind intakt.</translation>
    </message>
    <message>
        <source>These stored files are damaged. Import their originals again, which keeps all grading. If one is still listed then, copy the file of that name from a backup.</source>
        <translation>Diese gespeicherten Dateien sind beschädigt. Importieren Sie ihre Originale erneut; alle Befundung bleibt dabei erhalten. Wird danach noch eine genannt, kopieren Sie die gleichnamige Datei aus einer Sicherung.</translation>
    </message>
    <message>
        <source>The archive is damaged. Do not delete it. Archive &gt; Restore a Backup makes a sound one beside it.</source>
        <translation>Das Archiv ist beschädigt. Löschen Sie es nicht. Archiv &gt; Sicherung wiederherstellen legt daneben ein intaktes an.</translation>
    </message>
    <message>
        <source>All is copied but these files, which were damaged. Import their originals again to repair the archive.</source>
        <translation>Alles ist kopiert, außer diesen beschädigten Dateien. Importieren Sie ihre Originale erneut, um das Archiv zu reparieren.</translation>
    </message>
    <message>
        <source>Choose Where the Backup Goes</source>
        <translation>Ziel der Sicherung wählen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>The backup is checked and complete. It holds patient data and is not encrypted, so keep it safe.</source>
        <translation>Die Sicherung ist geprüft und vollständig. Sie enthält Patientendaten und ist unverschlüsselt; verwahren Sie sie sicher.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The backup %1 is copied to a new archive, which is used from now on. Work done since that backup will not be in it.</source>
        <translation>Die Sicherung %1 wird in ein neues Archiv kopiert, das von nun an verwendet wird. Arbeit seit dieser Sicherung ist darin nicht enthalten.</translation>
    </message>
    <message>
        <source>Nothing is overwritten. Archive &gt; Use Another Archive leads back to the present one.</source>
        <translation>Nichts wird überschrieben. Archiv &gt; Anderes Archiv verwenden führt zum jetzigen zurück.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wiederherstellung läuft…</translation>
    </message>
    <message>
        <source>&amp;Analyse New Visits</source>
        <translation>&amp;Neue Visiten analysieren</translation>
    </message>
    <message>
        <source>Analyse new visits</source>
        <translation>Neue Visiten analysieren</translation>
    </message>
    <message>
        <source>&amp;Growth Figures…</source>
        <translation>Wachstu&amp;mswerte…</translation>
    </message>
    <message>
        <source>&amp;Check the Archive</source>
        <translation>&amp;Archiv prüfen</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Choose the Backup&apos;s Folder</source>
        <translation>Ordner der Sicherung wählen</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Where Is the Archive?</source>
        <translation>Wo &amp;liegt das Archiv?</translation>
    </message>
    <message>
        <source>The Archive</source>
        <translation>Das Archiv</translation>
    </message>
    <message>
        <source>The archive is on this server. Your changes are logged under the name %1.</source>
        <translation>Das Archiv liegt auf diesem Server. Ihre Änderungen werden unter dem Namen %1 protokolliert.</translation>
    </message>
    <message>
        <source>The archive is this folder. Your changes are logged under the name %1.</source>
        <translation>Das Archiv ist dieser Ordner. Ihre Änderungen werden unter dem Namen %1 protokolliert.</translation>
    </message>
    <message>
        <source>&amp;Use Another Archive…</source>
        <translation>Anderes Archiv &amp;verwenden…</translation>
    </message>
    <message>
        <source>Choose an Archive, or an Empty Folder for a New One</source>
        <translation>Ein Archiv wählen oder einen leeren Ordner für ein neues</translation>
    </message>
    <message>
        <source>Use another archive…</source>
        <translation>Anderes Archiv verwenden…</translation>
    </message>
    <message>
        <source>&amp;Sign In to a Server…</source>
        <translation>An &amp;einem Server anmelden…</translation>
    </message>
    <message>
        <source>Sign in to a server…</source>
        <translation>An einem Server anmelden…</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Earlier Versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Restored areas have their approval again. The present version is kept.</source>
        <translation>Wiederhergestellte Flächen haben wieder ihre Freigabe. Die jetzige Version bleibt erhalten.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, in Gebrauch</translation>
    </message>
    <message>
        <source>Nothing has been saved for this visit.</source>
        <translation>Für diese Visite ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Previous B-scan</source>
        <translation>&amp;Voriger B-Scan</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>&amp;Next B-scan</source>
        <translation>&amp;Nächster B-Scan</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Go to the Fo&amp;vea</source>
        <translation>&amp;Zur Fovea</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>&amp;Fit All Views</source>
        <translation>&amp;Alle Ansichten einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;ximise the View</source>
        <translation>Ansicht &amp;maximieren</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>&amp;Window and Level</source>
        <translation>Fen&amp;sterung</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>&amp;Heller</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>&amp;Dunkler</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;More Contrast</source>
        <translation>&amp;Mehr Kontrast</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Left</source>
        <translation>Ctrl+Shift+Left</translation>
    </message>
    <message>
        <source>&amp;Less Contrast</source>
        <translation>&amp;Weniger Kontrast</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Right</source>
        <translation>Ctrl+Shift+Right</translation>
    </message>
    <message>
        <source>Show &amp;Lines and Overlays</source>
        <translation>&amp;Linien und Einblendungen zeigen</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Show the ETDRS &amp;Grid</source>
        <translation>ETDRS-&amp;Gitter zeigen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>S&amp;hade the Slab in B-scans</source>
        <translation>Sla&amp;b in B-Scans schattieren</translation>
    </message>
    <message>
        <source>B-scans in &amp;True Proportions</source>
        <translation>B-Scans in &amp;wahren Proportionen</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>&amp;Measure a Distance</source>
        <translation>S&amp;trecke messen</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Drag in any picture to measure, or use the arrows and Space. Ctrl keeps a drag level or upright.</source>
        <translation>Zum Messen in einem Bild ziehen, oder Pfeile und Leertaste nutzen. Strg hält das Ziehen waagerecht oder senkrecht.</translation>
    </message>
    <message>
        <source>&amp;Remove the Measurements</source>
        <translation>Mess&amp;ungen entfernen</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Simuliertes Auge</translation>
    </message>
    <message>
        <source>The view was saved.</source>
        <translation>Die Ansicht wurde gespeichert.</translation>
    </message>
    <message>
        <source>The view was copied.</source>
        <translation>Die Ansicht wurde kopiert.</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>&amp;Copy the View</source>
        <translation>Ansicht &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Save the View…</source>
        <translation>Ansi&amp;cht speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>Ungradable Visit</source>
        <translation>Nicht auswertbare Visite</translation>
    </message>
    <message>
        <source>Mark and Go On</source>
        <translation>Markieren und weiter</translation>
    </message>
    <message>
        <source>Poor image quality</source>
        <translation>Schlechte Bildqualität</translation>
    </message>
    <message>
        <source>Eye movement</source>
        <translation>Augenbewegung</translation>
    </message>
    <message>
        <source>The macula is not covered</source>
        <translation>Die Makula ist nicht erfasst</translation>
    </message>
    <message>
        <source>Reason, if you like</source>
        <translation>Grund (optional)</translation>
    </message>
    <message>
        <source>The visit then counts in no progression, report or training. Its work is kept.</source>
        <translation>Die Visite zählt dann in keinem Verlauf, Bericht oder Training. Die Arbeit daran bleibt erhalten.</translation>
    </message>
    <message>
        <source>The previous visit was marked as ungradable.</source>
        <translation>Die vorige Visite wurde als nicht auswertbar markiert.</translation>
    </message>
    <message>
        <source>&amp;Open the Selected Visit</source>
        <translation>&amp;Gewählte Visite öffnen</translation>
    </message>
    <message>
        <source>Open visit</source>
        <translation>Visite öffnen</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>&amp;Frühere Visite</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Later Visit</source>
        <translation>&amp;Spätere Visite</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Other E&amp;ye</source>
        <translation>&amp;Anderes Auge</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>All the Patient&apos;s &amp;Visits</source>
        <translation>Alle &amp;Visiten des Patienten</translation>
    </message>
    <message>
        <source>Approve and &amp;Next</source>
        <translation>Freigeben und &amp;weiter</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Approve and next</source>
        <translation>Freigeben und weiter</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>F&amp;reigeben</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>Mark as &amp;Ungradable…</source>
        <translation>Als &amp;nicht auswertbar markieren…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Leave for Later and &amp;Go On</source>
        <translation>&amp;Zurückstellen und weiter</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;turn to Review</source>
        <translation>Zurück zur &amp;Prüfung</translation>
    </message>
    <message>
        <source>Earlier Versions of the &amp;Work…</source>
        <translation>Frühere Versionen der Arbei&amp;t…</translation>
    </message>
    <message>
        <source>&amp;Move to Another Patient, Eye or Date…</source>
        <translation>Verschieben zu anderem Patienten, Auge &amp;oder Datum…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>&amp;Choose Series…</source>
        <translation>S&amp;erien wählen…</translation>
    </message>
    <message>
        <source>Give the &amp;Scale…</source>
        <translation>&amp;Maßstab angeben…</translation>
    </message>
    <message>
        <source>Save Aga&amp;in</source>
        <translation>Erne&amp;ut speichern</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>unknown</source>
        <comment>an eye</comment>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Trained on simulated eyes.</source>
        <translation>An simulierten Augen trainiert.</translation>
    </message>
    <message>
        <source>Trained on patients.</source>
        <translation>An Patienten trainiert.</translation>
    </message>
    <message>
        <source>Trained on %1 simulated eyes.</source>
        <translation>An %1 simulierten Augen trainiert.</translation>
    </message>
    <message>
        <source>Trained on %1 eyes of %2 patients.</source>
        <translation>An %1 Augen von %2 Patienten trainiert.</translation>
    </message>
    <message>
        <source>%1 for the growth (uniform growth: %2)</source>
        <translation>%1 für den Zuwachs (gleichmäßiges Wachstum: %2)</translation>
    </message>
    <message>
        <source>%1 for the whole lesion</source>
        <translation>%1 für die ganze Läsion</translation>
    </message>
    <message>
        <source>Not validated.</source>
        <translation>Nicht validiert.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 held-out simulated eyes, which says nothing about patients.</source>
        <translation>Medianer Dice %1 an %2 simulierten Testaugen, was nichts über Patienten aussagt.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 eyes of %3 held-out patients.</source>
        <translation>Medianer Dice %1 an %2 Augen von %3 Testpatienten.</translation>
    </message>
    <message>
        <source>Eye unknown</source>
        <translation>Auge unbekannt</translation>
    </message>
    <message>
        <source>Right eye (OD)</source>
        <translation>Rechtes Auge (OD)</translation>
    </message>
    <message>
        <source>Left eye (OS)</source>
        <translation>Linkes Auge (OS)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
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
        <translation>Median</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Kurtosis</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>FAF lesion</source>
        <translation>FAF-Läsion</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>geb. %1</translation>
    </message>
    <message>
        <source>Patient unknown</source>
        <translation>Patient unbekannt</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>Datum unbekannt</translation>
    </message>
    <message>
        <source>One B-scan</source>
        <translation>Ein B-Scan</translation>
    </message>
    <message>
        <source>%1 B-scans</source>
        <translation>%1 B-Scans</translation>
    </message>
    <message>
        <source>%1 B-scans over %2 × %3 mm</source>
        <translation>%1 B-Scans über %2 × %3 mm</translation>
    </message>
    <message>
        <source>scale unknown</source>
        <translation>Maßstab unbekannt</translation>
    </message>
    <message>
        <source>scale from the device</source>
        <translation>Maßstab vom Gerät</translation>
    </message>
    <message>
        <source>nominal scale</source>
        <translation>nomineller Maßstab</translation>
    </message>
    <message>
        <source>scale given by the user</source>
        <translation>Maßstab vom Benutzer</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>That score is from OCT alone.</source>
        <translation>Dieser Wert stammt allein aus dem OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::AbstractView</name>
    <message>
        <source>Esc shows all views</source>
        <translation>Esc zeigt alle Ansichten</translation>
    </message>
</context>
<context>
    <name>retinacast::Approver</name>
    <message>
        <source>The visit is still being analysed. Approve it once you have seen the result.</source>
        <translation>Die Visite wird noch analysiert. Geben Sie sie frei, wenn Sie das Ergebnis gesehen haben.</translation>
    </message>
    <message>
        <source>The analysis did not finish, so there is nothing to approve. Visit &gt; Reload starts it again.</source>
        <translation>Die Analyse wurde nicht fertig, es gibt also nichts freizugeben. Visite &gt; Neu laden startet sie erneut.</translation>
    </message>
    <message>
        <source>The visit was changed again, so it still needs review.</source>
        <translation>Die Visite wurde erneut geändert und ist daher noch zu prüfen.</translation>
    </message>
    <message>
        <source>The previous visit was approved.</source>
        <translation>Die vorige Visite wurde freigegeben.</translation>
    </message>
    <message>
        <source>The visit is approved.</source>
        <translation>Die Visite ist freigegeben.</translation>
    </message>
</context>
<context>
    <name>retinacast::BScanSeries</name>
    <message>
        <source>Where the B-scans lie</source>
        <translation>Lage der B-Scans</translation>
    </message>
    <message>
        <source>B-scan</source>
        <translation>B-Scan</translation>
    </message>
    <message>
        <source>The first visit&apos;s B-scan</source>
        <translation>B-Scan der ersten Visite</translation>
    </message>
    <message>
        <source>The second visit&apos;s B-scan</source>
        <translation>B-Scan der zweiten Visite</translation>
    </message>
    <message>
        <source>This eye has no measured scan. Import one.</source>
        <translation>Dieses Auge hat keinen vermessenen Scan. Importieren Sie einen.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Nicht zu den anderen Visiten registriert</translation>
    </message>
    <message>
        <source>This visit&apos;s scan does not cover the place.</source>
        <translation>Der Scan dieser Visite erfasst die Stelle nicht.</translation>
    </message>
    <message>
        <source>Loading the scan…</source>
        <translation>Scan wird geladen …</translation>
    </message>
    <message>
        <source>B-scan %L1 of %L2</source>
        <translation>B-Scan %L1 von %L2</translation>
    </message>
    <message>
        <source>up to %L1 µm from the line</source>
        <translation>bis %L1 µm neben der Linie</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>Nicht auswertbar: in allen Karten und Zahlen ausgelassen.</translation>
    </message>
</context>
<context>
    <name>retinacast::BScanView</name>
    <message>
        <source>B-scan</source>
        <translation>B-Scan</translation>
    </message>
    <message>
        <source>B-scan %L1 of %L2</source>
        <translation>B-Scan %L1 von %L2</translation>
    </message>
    <message>
        <source>The file lacks this B-scan.</source>
        <translation>Dieser B-Scan fehlt in der Datei.</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>Nicht auswertbar: in allen Karten und Zahlen ausgelassen.</translation>
    </message>
    <message>
        <source>No scale, so no lines. Give one with Visit &gt; Give the Scale.</source>
        <translation>Kein Maßstab, daher keine Linien. Nutzen Sie Visite &gt; Maßstab angeben.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Unsicher</translation>
    </message>
</context>
<context>
    <name>retinacast::CohortPage</name>
    <message>
        <source>Name, ID, variant or treatment</source>
        <translation>Name, ID, Variante oder Behandlung</translation>
    </message>
    <message>
        <source>Entry criteria</source>
        <translation>Einschlusskriterien</translation>
    </message>
    <message>
        <source>Eyes to show</source>
        <translation>Zu zeigende Augen</translation>
    </message>
    <message>
        <source>All eyes</source>
        <translation>Alle Augen</translation>
    </message>
    <message>
        <source>Measured growth has its 95 % interval, and the prognosis its 90 % range.</source>
        <translation>Beim gemessenen Wachstum steht das 95-%-Intervall, bei der Prognose der 90-%-Bereich.</translation>
    </message>
    <message>
        <source>Eligible or borderline</source>
        <translation>Geeignet oder Grenzfall</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Geeignet</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Sample size…</source>
        <translation>Fallzahl…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>No entry criteria</source>
        <translation>Keine Einschlusskriterien</translation>
    </message>
    <message>
        <source>Eyes shown: %L1 of %L2</source>
        <translation>Gezeigte Augen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Simulated eyes among them: %L1</source>
        <translation>Davon simulierte Augen: %L1</translation>
    </message>
    <message>
        <source>Out of date: %L1</source>
        <translation>Veraltet: %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::CorrectionBar</name>
    <message>
        <source>Internal limiting membrane</source>
        <translation>Innere Grenzmembran</translation>
    </message>
    <message>
        <source>External limiting membrane</source>
        <translation>Äußere Grenzmembran</translation>
    </message>
    <message>
        <source>Centre of the ellipsoid zone</source>
        <translation>Mitte der ellipsoiden Zone</translation>
    </message>
    <message>
        <source>Inner edge of the retinal pigment epithelium</source>
        <translation>Innenrand des retinalen Pigmentepithels</translation>
    </message>
    <message>
        <source>Outer edge of the RPE and Bruch&apos;s membrane</source>
        <translation>Außenrand von RPE und Bruch-Membran</translation>
    </message>
    <message>
        <source>Border of choroid and sclera</source>
        <translation>Grenze zwischen Aderhaut und Sklera</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Click in any view to move the cursor. The wheel steps through the B-scans, and zooms with Ctrl.</source>
        <translation>Ein Klick in eine Ansicht setzt den Cursor. Das Mausrad blättert durch die B-Scans und zoomt mit Strg.</translation>
    </message>
    <message>
        <source>Drag a Line</source>
        <translation>Linie ziehen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Take hold of a line and drag it up or down.</source>
        <translation>Greifen Sie eine Linie und ziehen Sie sie nach oben oder unten.</translation>
    </message>
    <message>
        <source>Redraw a Stretch</source>
        <translation>Abschnitt neu zeichnen</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Choose a line, then draw where it should run.</source>
        <translation>Wählen Sie eine Linie und zeichnen Sie ihren Verlauf.</translation>
    </message>
    <message>
        <source>Pin a Line to a Point</source>
        <translation>Linie an einem Punkt fixieren</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Choose a line, then click a point that it must pass through. It is found again around that point.</source>
        <translation>Wählen Sie eine Linie und klicken Sie auf einen Punkt, durch den sie laufen muss. Um ihn herum wird sie neu gesucht.</translation>
    </message>
    <message>
        <source>Mark EZ as Lost</source>
        <translation>EZ als fehlend markieren</translation>
    </message>
    <message>
        <source>EZ lost</source>
        <translation>Ohne EZ</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is lost.</source>
        <translation>Streichen Sie über den Bereich, in dem die ellipsoide Zone fehlt.</translation>
    </message>
    <message>
        <source>Mark EZ as Present</source>
        <translation>EZ als vorhanden markieren</translation>
    </message>
    <message>
        <source>EZ present</source>
        <translation>Mit EZ</translation>
    </message>
    <message>
        <source>Shift+E</source>
        <translation>Shift+E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is present.</source>
        <translation>Streichen Sie über den Bereich, in dem die ellipsoide Zone erhalten ist.</translation>
    </message>
    <message>
        <source>Mark RPE as Lost</source>
        <translation>RPE als fehlend markieren</translation>
    </message>
    <message>
        <source>RPE lost</source>
        <translation>Ohne RPE</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is lost.</source>
        <translation>Streichen Sie über den Bereich, in dem das RPE fehlt.</translation>
    </message>
    <message>
        <source>Mark RPE as Present</source>
        <translation>RPE als vorhanden markieren</translation>
    </message>
    <message>
        <source>RPE present</source>
        <translation>Mit RPE</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is present.</source>
        <translation>Streichen Sie über den Bereich, in dem das RPE erhalten ist.</translation>
    </message>
    <message>
        <source>Move the Fovea</source>
        <translation>Fovea verschieben</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovea</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea in the en face map or the B-scan.</source>
        <translation>Klicken Sie in der En-face-Karte oder im B-Scan auf die Fovea.</translation>
    </message>
    <message>
        <source>How far a drag reaches to each side</source>
        <translation>Wie weit das Ziehen nach jeder Seite reicht</translation>
    </message>
    <message>
        <source>Drag ± </source>
        <translation>Ziehen ± </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Drag</source>
        <translation>Breiter ziehen</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Drag</source>
        <translation>Schmaler ziehen</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Nudge Up at the Cursor</source>
        <translation>Am Cursor anheben</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Nudge Down at the Cursor</source>
        <translation>Am Cursor absenken</translation>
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
        <translation>Die Fläche jedes Auges im Verlauf</translation>
    </message>
    <message>
        <source>Years since the eye&apos;s first compared visit</source>
        <translation>Jahre seit der ersten verglichenen Visite des Auges</translation>
    </message>
    <message>
        <source>Area, mm², on a root scale</source>
        <translation>Fläche, mm², auf Wurzelskala</translation>
    </message>
    <message>
        <source>Dashed or hollow: a lower bound</source>
        <translation>Gestrichelt oder hohl: Untergrenze</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWindow</name>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, choose Sign again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Zum Korrigieren ein Bild anklicken oder seine Nummer drücken. Stimmen alle, erneut Signieren wählen. H blendet die Linien aus, Esc führt zurück.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Back to the Tasks</source>
        <translation>&amp;Zurück zu den Aufgaben</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Leave the Desk</source>
        <translation>Befundplatz &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Ungespeicherte Korrekturen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your last changes to this reading are not in the archive. %1</source>
        <translation>Ihre letzten Änderungen an diesem Befund sind nicht im Archiv. %1</translation>
    </message>
    <message>
        <source>&amp;Trials…</source>
        <translation>S&amp;tudien…</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWork</name>
    <message>
        <source>Opening the task…</source>
        <translation>Aufgabe wird geöffnet…</translation>
    </message>
    <message>
        <source>Your reading is signed.</source>
        <translation>Ihr Befund ist signiert.</translation>
    </message>
    <message>
        <source>Your reading was not signed. %1</source>
        <translation>Ihr Befund wurde nicht signiert. %1</translation>
    </message>
    <message>
        <source>The measure whose outlines are drawn</source>
        <translation>Die Messgröße, deren Umrisse gezeigt werden</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>take reading %1</source>
        <translation>Befund %1 übernehmen</translation>
    </message>
    <message>
        <source>The reading was hidden. Check it, then sign it.</source>
        <translation>Der Befund war ausgeblendet. Prüfen Sie ihn, und signieren Sie dann.</translation>
    </message>
    <message>
        <source>This reading has no area. Outline it, or sign it as ungradable.</source>
        <translation>Dieser Befund hat keine Fläche. Umreißen Sie sie, oder signieren Sie ihn als nicht auswertbar.</translation>
    </message>
    <message>
        <source>Sign the Reading</source>
        <translation>Befund signieren</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>Your name, %1, the time and this sentence are stored with the reading for good.</source>
        <translation>Ihr Name, %1, die Zeit und dieser Satz werden dauerhaft mit dem Befund gespeichert.</translation>
    </message>
    <message>
        <source>Why it is ungradable</source>
        <translation>Warum nicht auswertbar</translation>
    </message>
    <message>
        <source>Why you sign again</source>
        <translation>Warum Sie erneut signieren</translation>
    </message>
    <message>
        <source>Give the reason.</source>
        <translation>Geben Sie den Grund an.</translation>
    </message>
    <message>
        <source>Not signed. Every change is saved as you make it.</source>
        <translation>Nicht signiert. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>A reading has changed since you decided, so decide again. %1</source>
        <translation>Ein Befund wurde seit Ihrer Entscheidung geändert; entscheiden Sie erneut. %1</translation>
    </message>
    <message>
        <source>Your changes count only once you sign again. %1</source>
        <translation>Ihre Änderungen gelten erst, wenn Sie erneut signieren. %1</translation>
    </message>
    <message>
        <source>&amp;Sign the Reading…</source>
        <translation>Befund &amp;signieren…</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Sign as &amp;Ungradable…</source>
        <translation>Als &amp;nicht auswertbar signieren…</translation>
    </message>
    <message>
        <source>Your S&amp;ignatures</source>
        <translation>&amp;Ihre Signaturen</translation>
    </message>
    <message>
        <source>Your Signatures</source>
        <translation>Ihre Signaturen</translation>
    </message>
    <message>
        <source>The last one counts.</source>
        <translation>Die letzte gilt.</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Signieren…</translation>
    </message>
    <message>
        <source>Ungradable…</source>
        <translation>Nicht auswertbar…</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Simuliertes Auge</translation>
    </message>
    <message>
        <source>Your last change is not saved. It is kept here, and tried again every few seconds. %1</source>
        <translation>Ihre letzte Änderung ist nicht gespeichert. Sie bleibt hier erhalten, und das Speichern wird alle paar Sekunden erneut versucht. %1</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>OCT volume</source>
        <translation>OCT-Volumen</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Befundung</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Ihre Aufgaben</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Ihr Befund</translation>
    </message>
    <message>
        <source>Nothing is waiting for you.</source>
        <translation>Für Sie liegt nichts vor.</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>Aufgabe öffnen</translation>
    </message>
    <message>
        <source>The desk of %1</source>
        <translation>Befundplatz von %1</translation>
    </message>
    <message>
        <source>The archive&apos;s owner has not admitted you as staff, so you see your coded tasks in open trials and nothing else.</source>
        <translation>Der Eigentümer des Archivs hat Sie nicht als Personal zugelassen; Sie sehen daher nur Ihre codierten Aufgaben in laufenden Studien.</translation>
    </message>
    <message>
        <source>While you grade in an open trial, this archive shows you your coded tasks and nothing else.</source>
        <translation>Solange Sie in einer laufenden Studie befunden, zeigt Ihnen dieses Archiv nur Ihre codierten Aufgaben.</translation>
    </message>
</context>
<context>
    <name>retinacast::DoubtSheet</name>
    <message>
        <source>Doubtful B-scans: %1 here, %2 to come</source>
        <translation>Unsichere B-Scans: %1 hier, danach noch %2</translation>
    </message>
    <message>
        <source>%1, counted as DDAF</source>
        <translation>%1, als DDAF gezählt</translation>
    </message>
    <message>
        <source>%1, not counted as DDAF</source>
        <translation>%1, nicht als DDAF gezählt</translation>
    </message>
    <message>
        <source>No region is doubtful.</source>
        <translation>Keine Region ist unsicher.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1 here, %2 to come</source>
        <translation>Unsichere Regionen: %1 hier, danach noch %2</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful Region</source>
        <translation>Nächste &amp;unsichere Region</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Doubtful places</source>
        <translation>Unsichere Stellen</translation>
    </message>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, approve again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Zum Korrigieren ein Bild anklicken oder seine Nummer drücken. Stimmen alle, erneut freigeben. H blendet die Linien aus, Esc führt zurück.</translation>
    </message>
</context>
<context>
    <name>retinacast::Doubts</name>
    <message>
        <source>The visit is not approved yet. Check that the vessels match at pair %L1, then approve it.</source>
        <translation>Die Visite ist noch nicht freigegeben. Prüfen Sie, ob sich die Gefäße bei Paar %L1 decken, und geben Sie sie dann frei.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Pair %L1 bends the fit: move it, or delete it with Del.</source>
        <translation>Die Visite ist noch nicht freigegeben. Paar %L1 verzerrt die Anpassung: Verschieben Sie es, oder löschen Sie es mit Entf.</translation>
    </message>
</context>
<context>
    <name>retinacast::EnFaceView</name>
    <message>
        <source>%1 grey</source>
        <comment>a grey level from 0 to 255</comment>
        <translation>Grau %1</translation>
    </message>
    <message>
        <source>Only a volume of parallel B-scans has en face maps.</source>
        <translation>Nur ein Volumen aus parallelen B-Scans hat En-face-Karten.</translation>
    </message>
    <message>
        <source>There are no maps without the scan&apos;s scale.</source>
        <translation>Ohne Maßstab des Scans gibt es keine Karten.</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Schichten werden gesucht…</translation>
    </message>
    <message>
        <source>The maps need the layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Die Karten brauchen die Schichten. Wählen Sie Analyse &gt; Schichten finden.</translation>
    </message>
    <message>
        <source>En face map</source>
        <translation>En-face-Karte</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This slab has no thickness map.</source>
        <translation>Dieser Slab hat keine Dickenkarte.</translation>
    </message>
    <message>
        <source>No FAF is registered to this scan.</source>
        <translation>Zu diesem Scan ist keine FAF registriert.</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeSource</name>
    <message>
        <source>Working out the cohort&apos;s figures…</source>
        <translation>Die Werte der Kohorte werden berechnet…</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeTrend</name>
    <message>
        <source>Rings of growth: %1</source>
        <translation>Wachstumsringe: %1</translation>
    </message>
    <message>
        <source>Conclusion: %1</source>
        <translation>Beurteilung: %1</translation>
    </message>
    <message>
        <source>Visits and area over time: %1</source>
        <translation>Visiten und Fläche im Verlauf: %1</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Nicht zu den anderen Visiten registriert</translation>
    </message>
</context>
<context>
    <name>retinacast::FafEditor</name>
    <message>
        <source>No FAF picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>Kein FAF-Bild. Nutzen Sie Datei &gt; FAF-Bild hinzufügen, oder ziehen Sie eines hierher.</translation>
    </message>
    <message>
        <source>The FAF has no scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Die FAF hat keinen Maßstab. Nutzen Sie Visite &gt; Maßstab angeben.</translation>
    </message>
    <message>
        <source>The FAF is being analysed…</source>
        <translation>Die FAF wird analysiert…</translation>
    </message>
    <message>
        <source>This needs the scan&apos;s layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Dafür sind die Schichten des Scans nötig. Wählen Sie Analyse &gt; Schichten finden.</translation>
    </message>
    <message>
        <source>The work on the FAF was cancelled. Choose Register Again in the Registration step.</source>
        <translation>Die Arbeit an der FAF wurde abgebrochen. Wählen Sie im Schritt Registrierung „Erneut registrieren“.</translation>
    </message>
    <message>
        <source>Proposing the lesion…</source>
        <translation>Läsion wird vorgeschlagen…</translation>
    </message>
    <message>
        <source>Registering the FAF…</source>
        <translation>FAF wird registriert…</translation>
    </message>
    <message>
        <source>register again</source>
        <translation>erneut registrieren</translation>
    </message>
</context>
<context>
    <name>retinacast::FeaturesStep</name>
    <message>
        <source>How bright the slab is on average.</source>
        <translation>Wie hell der Slab im Mittel ist.</translation>
    </message>
    <message>
        <source>How much the brightness varies with depth: high where bands are distinct.</source>
        <translation>Wie stark die Helligkeit mit der Tiefe schwankt: hoch, wo Banden deutlich sind.</translation>
    </message>
    <message>
        <source>The slab&apos;s brightest pixel: high at an intact bright band or a fleck.</source>
        <translation>Das hellste Pixel des Slabs: hoch bei intakter heller Bande oder einem Fleck.</translation>
    </message>
    <message>
        <source>The slab&apos;s darkest pixel: high where the dark gaps between bands are filled.</source>
        <translation>Das dunkelste Pixel des Slabs: hoch, wo die dunklen Lücken zwischen Banden gefüllt sind.</translation>
    </message>
    <message>
        <source>The slab&apos;s middle brightness, which a single bright spot does not change.</source>
        <translation>Die mittlere Helligkeitsstufe des Slabs, die ein einzelner heller Punkt nicht ändert.</translation>
    </message>
    <message>
        <source>How much a few pixels stand out from the rest of the slab, bright or dark.</source>
        <translation>Wie stark wenige Pixel vom Rest des Slabs abstechen, hell oder dunkel.</translation>
    </message>
    <message>
        <source>Positive for a few bright pixels in a dark slab, negative for the reverse.</source>
        <translation>Positiv bei wenigen hellen Pixeln in dunklem Slab, negativ im umgekehrten Fall.</translation>
    </message>
    <message>
        <source>How many different greys the slab holds: low where it is thin or uniform.</source>
        <translation>Wie viele Graustufen der Slab enthält: niedrig, wo er dünn oder gleichförmig ist.</translation>
    </message>
    <message>
        <source>The distance between the slab&apos;s two lines: zero where its band is lost.</source>
        <translation>Der Abstand der beiden Linien des Slabs: null, wo seine Bande fehlt.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner segments.</source>
        <translation>Dieser Slab enthält die Innensegmente der Photorezeptoren.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; outer segments.</source>
        <translation>Dieser Slab enthält die Außensegmente der Photorezeptoren.</translation>
    </message>
    <message>
        <source>This slab holds the pigment epithelium and Bruch&apos;s membrane.</source>
        <translation>Dieser Slab enthält das Pigmentepithel und die Bruch-Membran.</translation>
    </message>
    <message>
        <source>This slab holds the choroid, which is bright where the pigment epithelium is lost.</source>
        <translation>Dieser Slab enthält die Aderhaut, die hell ist, wo das Pigmentepithel fehlt.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner and outer segments.</source>
        <translation>Dieser Slab enthält die Innen- und Außensegmente der Photorezeptoren.</translation>
    </message>
    <message>
        <source>This slab is a thin band along the ellipsoid zone.</source>
        <translation>Dieser Slab ist ein schmales Band entlang der ellipsoiden Zone.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>In 3&amp;D</source>
        <translation>In 3&amp;D</translation>
    </message>
    <message>
        <source>All &amp;Features of One Slab</source>
        <translation>&amp;Alle Merkmale eines Slabs</translation>
    </message>
    <message>
        <source>All features of one slab</source>
        <translation>Alle Merkmale eines Slabs</translation>
    </message>
    <message>
        <source>One Feature in All &amp;Slabs</source>
        <translation>&amp;Ein Merkmal in allen Slabs</translation>
    </message>
    <message>
        <source>One feature in all slabs</source>
        <translation>Ein Merkmal in allen Slabs</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>&amp;3D-Ansicht</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>&amp;Nächstes Merkmal</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>&amp;Voriges Merkmal</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Next S&amp;lab</source>
        <translation>Nächster &amp;Slab</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Previous Sla&amp;b</source>
        <translation>V&amp;origer Slab</translation>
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
        <translation>%1 Monate: %2</translation>
    </message>
    <message>
        <source>Likely range: %1 to %2</source>
        <translation>Wahrscheinlich: %1 bis %2</translation>
    </message>
    <message>
        <source>&amp;Horizon</source>
        <translation>&amp;Zeithorizont</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>Auf dem Bild</translation>
    </message>
    <message>
        <source>Measured at this visit</source>
        <translation>Bei dieser Visite gemessen</translation>
    </message>
    <message>
        <source>Atrophy forecast</source>
        <translation>Atrophie-Vorhersage</translation>
    </message>
    <message>
        <source>Fill In the &amp;Growth</source>
        <translation>Wachstum &amp;füllen</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Show &amp;Outlines Only</source>
        <translation>&amp;Nur Konturen zeigen</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Show the &amp;Probability</source>
        <translation>&amp;Wahrscheinlichkeit zeigen</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Show Which Feature &amp;Wins</source>
        <translation>&amp;Stärkstes Merkmal zeigen</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Stärkstes</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Explain this horizon (%1)</source>
        <translation>Diesen Zeithorizont erklären (%1)</translation>
    </message>
    <message>
        <source>Nine in ten of the model&apos;s errors on held-out eyes lay within this range.</source>
        <translation>Neun von zehn Fehlern des Modells an Testaugen lagen in diesem Bereich.</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>There is no forecast without the scan&apos;s scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Ohne Maßstab des Scans gibt es keine Vorhersage. Nutzen Sie Visite &gt; Maßstab angeben.</translation>
    </message>
    <message>
        <source>Check the lines, then press Run forecast.</source>
        <translation>Prüfen Sie die Linien und drücken Sie dann „Vorhersagen“.</translation>
    </message>
    <message>
        <source>The lines or the models have changed. Press Run forecast again.</source>
        <translation>Die Linien oder Modelle haben sich geändert. Drücken Sie erneut „Vorhersagen“.</translation>
    </message>
</context>
<context>
    <name>retinacast::ForecastStep</name>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>&amp;Features in Use</source>
        <translation>&amp;Verwendete Merkmale</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
</context>
<context>
    <name>retinacast::FormDialog</name>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
</context>
<context>
    <name>retinacast::FundusView</name>
    <message>
        <source>Not from the day of the scan.</source>
        <translation>Nicht vom Tag des Scans.</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Übersichtsbild</translation>
    </message>
    <message>
        <source>The file does not say where the scan lies.</source>
        <translation>Die Datei sagt nicht, wo der Scan liegt.</translation>
    </message>
    <message>
        <source>FAF · %1</source>
        <translation>FAF · %1</translation>
    </message>
    <message>
        <source>Fundus picture</source>
        <translation>Fundusbild</translation>
    </message>
    <message>
        <source>No fundus picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>Kein Fundusbild. Nutzen Sie Datei &gt; FAF-Bild hinzufügen, oder ziehen Sie eines hierher.</translation>
    </message>
</context>
<context>
    <name>retinacast::GradingBar</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Werkzeug</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ausdehnen</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Press on a dark patch. Drag to the right to take in lighter pixels, and to the left to shut them out.</source>
        <translation>Drücken Sie auf ein dunkles Areal. Ziehen nach rechts nimmt hellere Pixel hinzu, nach links schließt sie aus.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Paint with the chosen grade. The keys [ and ] change the size.</source>
        <translation>Malen Sie mit dem gewählten Grad. Die Tasten [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Paint over what is no lesion. The keys [ and ] change the size.</source>
        <translation>Übermalen Sie, was keine Läsion ist. Die Tasten [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Return</translation>
    </message>
    <message>
        <source>Remove takes away a false region and Grow adds a missed one. H hides the outlines. The dotted one is the disc.</source>
        <translation>Entfernen löscht eine falsche Region, Ausdehnen ergänzt eine fehlende. H blendet die Umrisse aus. Der gepunktete ist die Papille.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Click a region or a blocking line to remove it.</source>
        <translation>Ein Klick entfernt eine Region oder eine Sperrlinie.</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Umstufen</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Click a region to switch it between DDAF and QDAF, or a dashed one to count it as DDAF.</source>
        <translation>Ein Klick wechselt eine Region zwischen DDAF und QDAF oder zählt eine gestrichelte als DDAF.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Click a few places on the edge; the line follows it. The first one or Enter fills; Backspace goes back.</source>
        <translation>Einige Stellen am Rand anklicken; die Linie folgt ihm. Die erste Stelle oder Eingabe füllt; die Rücktaste geht zurück.</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Click corners, or drag to draw. The first corner or Enter fills; Backspace goes back.</source>
        <translation>Ecken anklicken oder ziehend zeichnen. Die erste Ecke oder Eingabe füllt; die Rücktaste geht zurück.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Drag a line right across a dark bridge. Grow, Remove and Regrade stop at it.</source>
        <translation>Eine Linie ganz über eine dunkle Brücke ziehen. Ausdehnen, Entfernen und Umstufen enden an ihr.</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fovea</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea. The ETDRS fields and the distance to it follow.</source>
        <translation>Die Fovea anklicken. Die ETDRS-Felder und der Abstand zu ihr folgen.</translation>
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
        <translation>Die Mitte der Papille anklicken oder von dort zum Rand ziehen. Ist keine zu sehen, weit neben das Bild klicken.</translation>
    </message>
    <message>
        <source>Fill the Outline</source>
        <translation>Umriss füllen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take Back the Last Corner</source>
        <translation>Letzte Ecke zurücknehmen</translation>
    </message>
    <message>
        <source>Remove All Regions</source>
        <translation>Alle Regionen entfernen</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>remove all regions</source>
        <translation>alle Regionen entfernen</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Put the Fovea and the Disc Back</source>
        <translation>Fovea und Papille zurücksetzen</translation>
    </message>
    <message>
        <source>put the fovea and the disc back</source>
        <translation>Fovea und Papille zurücksetzen</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>Mark definitely decreased autofluorescence</source>
        <translation>Eindeutig verminderte Autofluoreszenz markieren</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Mark questionably decreased autofluorescence</source>
        <translation>Fraglich verminderte Autofluoreszenz markieren</translation>
    </message>
    <message>
        <source>Width of the brush and the eraser</source>
        <translation>Breite von Pinsel und Radierer</translation>
    </message>
    <message>
        <source>Brush </source>
        <translation>Pinsel </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Breiterer Pinsel</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Schmalerer Pinsel</translation>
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
        <translation>Bild</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Merkmalskarte</translation>
    </message>
    <message>
        <source>Whole fundus picture</source>
        <translation>Ganzes Fundusbild</translation>
    </message>
    <message>
        <source>The dotted forecast is out of date.</source>
        <translation>Die gepunktete Vorhersage ist veraltet.</translation>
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
        <translation>%1 heute</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
</context>
<context>
    <name>retinacast::GuidePage</name>
    <message>
        <source>This page is missing. Install Retinacast again.</source>
        <translation>Diese Seite fehlt. Installieren Sie Retinacast erneut.</translation>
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
        <translation>Zuwachs-Dice</translation>
    </message>
    <message>
        <source>Error, mm²</source>
        <translation>Fehler, mm²</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Gleichmäßiges Wachstum</translation>
    </message>
    <message>
        <source>Prognosis at this visit</source>
        <translation>Prognose bei dieser Visite</translation>
    </message>
    <message>
        <source>Looking for follow-up visits…</source>
        <translation>Folgevisiten werden gesucht…</translation>
    </message>
    <message>
        <source>Against the visit of %1</source>
        <translation>Gegen die Visite vom %1</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s DDAF.</source>
        <translation>Die gestrichelte Linie ist die DDAF jener Visite.</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s RPE loss.</source>
        <translation>Die gestrichelte Linie ist der RPE-Verlust jener Visite.</translation>
    </message>
    <message>
        <source>The areas are estimates.</source>
        <translation>Die Flächen sind Schätzungen.</translation>
    </message>
    <message>
        <source>The two lesions are not both approved.</source>
        <translation>Nicht beide Läsionen sind freigegeben.</translation>
    </message>
    <message>
        <source>Both visits cover %1 % of the forecast.</source>
        <translation>Beide Visiten decken %1 % der Vorhersage ab.</translation>
    </message>
    <message>
        <source>The model was trained on this scan, so its score is too good.</source>
        <translation>Das Modell wurde mit diesem Scan trainiert, sein Ergebnis ist daher zu gut.</translation>
    </message>
</context>
<context>
    <name>retinacast::HistoryLoader</name>
    <message>
        <source>Open a visit from the list of patients.</source>
        <translation>Öffnen Sie eine Visite aus der Patientenliste.</translation>
    </message>
    <message>
        <source>The last change is not in the archive, so its figures would be out of date. %1</source>
        <translation>Die letzte Änderung ist nicht im Archiv, dessen Zahlen wären also veraltet. %1</translation>
    </message>
    <message>
        <source>Comparing the visits was stopped.</source>
        <translation>Der Vergleich der Visiten wurde angehalten.</translation>
    </message>
    <message>
        <source>Measuring and comparing this patient&apos;s visits…</source>
        <translation>Die Visiten dieses Patienten werden vermessen und verglichen…</translation>
    </message>
    <message>
        <source>No visit of this patient can be measured.</source>
        <translation>Keine Visite dieses Patienten lässt sich vermessen.</translation>
    </message>
    <message>
        <source>The patient&apos;s figures have changed. Look at the report again, then repeat this.</source>
        <translation>Die Zahlen des Patienten haben sich geändert. Sehen Sie den Bericht erneut an und wiederholen Sie dies dann.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Visiten werden verglichen</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>E&amp;rneut versuchen</translation>
    </message>
</context>
<context>
    <name>retinacast::Home</name>
    <message>
        <source>The archive&apos;s lists</source>
        <translation>Die Listen des Archivs</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>The example is a simulated patient. Nothing that you open leaves this computer.</source>
        <translation>Das Beispiel ist ein simulierter Patient. Nichts, was Sie öffnen, verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Worklist (%L1)</source>
        <translation>Arbeitsliste (%L1)</translation>
    </message>
    <message>
        <source>The archive is empty. Drop OCT scans and FAF pictures here: files or folders, just as the scanner gave them.</source>
        <translation>Das Archiv ist leer. Ziehen Sie OCT-Scans und FAF-Bilder hierher: Dateien oder Ordner, so wie das Gerät sie ausgibt.</translation>
    </message>
    <message>
        <source>Drop an OCT scan here: a file or a folder, just as the scanner gave it. It will not be stored.</source>
        <translation>Ziehen Sie einen OCT-Scan hierher: eine Datei oder einen Ordner, so wie das Gerät sie ausgibt. Er wird nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>retinacast::ImageView</name>
    <message>
        <source>Window %L1, level %L2</source>
        <translation>Fensterbreite %L1, Mitte %L2</translation>
    </message>
    <message>
        <source>Arrows drag · Space lets go</source>
        <translation>Pfeile ziehen · Leertaste lässt los</translation>
    </message>
    <message>
        <source>Arrows move · Space presses · Esc</source>
        <translation>Pfeile bewegen · Leertaste drückt · Esc</translation>
    </message>
</context>
<context>
    <name>retinacast::Intake</name>
    <message>
        <source>The import was stopped. What it had finished is in the archive; import the same files again for the rest.</source>
        <translation>Der Import wurde angehalten. Was fertig war, ist im Archiv; importieren Sie für den Rest dieselben Dateien erneut.</translation>
    </message>
    <message>
        <source>An import is running. Wait for it, and then import these files.</source>
        <translation>Ein Import läuft. Warten Sie ihn ab und importieren Sie dann diese Dateien.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>The import broke off. %1 What it had finished is in the archive; mend that, and import the same files again.</source>
        <translation>Der Import brach ab. %1 Was fertig war, ist im Archiv; beheben Sie die Ursache und importieren Sie dieselben Dateien erneut.</translation>
    </message>
    <message>
        <source>Series imported: %L1. In the archive already: %L2. Left out: %L3.</source>
        <translation>Importierte Serien: %L1. Schon im Archiv: %L2. Ausgelassen: %L3.</translation>
    </message>
    <message>
        <source>Not Everything Was Imported</source>
        <translation>Nicht alles wurde importiert</translation>
    </message>
    <message>
        <source>Analysing new visits…</source>
        <translation>Neue Visiten werden analysiert…</translation>
    </message>
    <message>
        <source>Every visit is analysed already.</source>
        <translation>Alle Visiten sind schon analysiert.</translation>
    </message>
    <message>
        <source>Visits analysed: %L1.</source>
        <translation>Analysierte Visiten: %L1.</translation>
    </message>
    <message>
        <source>Visits that could not be analysed: %L1. The worklist says why.</source>
        <translation>Nicht analysierbare Visiten: %L1. Die Arbeitsliste nennt den Grund.</translation>
    </message>
</context>
<context>
    <name>retinacast::IntakeDialog</name>
    <message>
        <source>Choose What to Import</source>
        <translation>Zum Import auswählen</translation>
    </message>
    <message>
        <source>Choose What to Open</source>
        <translation>Zum Öffnen auswählen</translation>
    </message>
    <message>
        <source>What is ticked is copied into the archive. Your files stay as they are, and what the archive has already is not added twice.</source>
        <translation>Das Angehakte wird ins Archiv kopiert. Ihre Dateien bleiben unverändert, und was das Archiv schon hat, kommt nicht doppelt hinzu.</translation>
    </message>
    <message>
        <source>What was skipped, and why</source>
        <translation>Was übersprungen wurde und warum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tick a scan, a FAF picture, or one of each.</source>
        <translation>Wählen Sie einen Scan, ein FAF-Bild oder je eines.</translation>
    </message>
    <message>
        <source>What has a question mark is proposed, from the names and the side of the disc. Check it: going on confirms it.</source>
        <translation>Angaben mit Fragezeichen sind Vorschläge aus den Namen und der Lage der Papille. Prüfen Sie sie: Wer fortfährt, bestätigt sie.</translation>
    </message>
    <message>
        <source>Series without an eye, a date or a scale: %L1. Select one or several to fill that in, or do it later in the Visit menu.</source>
        <translation>Serien ohne Auge, Datum oder Maßstab: %L1. Wählen Sie eine oder mehrere, um das zu ergänzen, oder tun Sie es später im Menü Visite.</translation>
    </message>
    <message>
        <source>Add to the Open Scan</source>
        <translation>Zum offenen Scan hinzufügen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Tick what you want to import.</source>
        <translation>Haken Sie an, was Sie importieren möchten.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n Series</source>
        <translation>
            <numerusform>%n Serie importieren</numerusform>
            <numerusform>%n Serien importieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkDesk</name>
    <message>
        <source>Each number should mark the same branching in both pictures. Drag a point to correct it, or nudge it with the arrow keys. Click to add a pair, then check its other point.</source>
        <translation>Jede Nummer soll in beiden Bildern dieselbe Gefäßgabel markieren. Korrigieren Sie einen Punkt durch Ziehen oder mit den Pfeiltasten. Ein Klick fügt ein Paar hinzu; prüfen Sie dann dessen anderen Punkt.</translation>
    </message>
    <message>
        <source>&amp;Check the Fit</source>
        <translation>&amp;Anpassung prüfen</translation>
    </message>
    <message>
        <source>Check:</source>
        <translation>Prüfen:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Wechselbild</translation>
    </message>
    <message>
        <source>Vessels</source>
        <translation>Gefäße</translation>
    </message>
    <message>
        <source>&amp;Next Landmark</source>
        <translation>&amp;Nächste Landmarke</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Landmark</source>
        <translation>&amp;Vorige Landmarke</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Nudge in the &amp;Other Picture</source>
        <translation>&amp;Im anderen Bild nachjustieren</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Delete the Landmark</source>
        <translation>&amp;Landmarke löschen</translation>
    </message>
    <message>
        <source>Delete pair</source>
        <translation>Paar löschen</translation>
    </message>
    <message>
        <source>&amp;Snap to Branchings</source>
        <translation>An &amp;Gefäßgabeln einrasten</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Snap to branchings</source>
        <translation>Einrasten</translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkEditor</name>
    <message>
        <source>add landmark %1</source>
        <translation>Landmarke %1 hinzufügen</translation>
    </message>
    <message>
        <source>move landmark %1</source>
        <translation>Landmarke %1 verschieben</translation>
    </message>
    <message>
        <source>nudge landmark %1</source>
        <translation>Landmarke %1 nachjustieren</translation>
    </message>
    <message>
        <source>delete landmark %1</source>
        <translation>Landmarke %1 löschen</translation>
    </message>
    <message>
        <source>approve the registration</source>
        <translation>Registrierung freigeben</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>Freigabe zurückziehen</translation>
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
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Restfehler</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ohne Paar</translation>
    </message>
    <message>
        <source>How far the fit puts the two points of the pair apart</source>
        <translation>Wie weit die Anpassung die beiden Punkte des Paars auseinanderlegt</translation>
    </message>
    <message>
        <source>The same for the fit of all the other pairs</source>
        <translation>Dasselbe für die Anpassung aus allen anderen Paaren</translation>
    </message>
    <message>
        <source>Pair %L1 lies %2 from where the others put it.</source>
        <translation>Paar %L1 liegt %2 von der Stelle, die die anderen ergeben.</translation>
    </message>
    <message>
        <source>Shift from one pair.</source>
        <translation>Verschiebung aus einem Paar.</translation>
    </message>
    <message>
        <source>Turn, scale and shift.</source>
        <translation>Drehung, Skalierung und Verschiebung.</translation>
    </message>
    <message>
        <source>Affine fit.</source>
        <translation>Affine Anpassung.</translation>
    </message>
    <message>
        <source>%1 Residual %2; leave-one-out error %3.</source>
        <translation>%1 Restfehler %2; Leave-one-out-Fehler %3.</translation>
    </message>
    <message>
        <source>outlier %L1</source>
        <translation>Ausreißer %L1</translation>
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
        <translation>Das Bild des Scans mit seinen Landmarken</translation>
    </message>
    <message>
        <source>The FAF with its landmarks</source>
        <translation>Die FAF mit ihren Landmarken</translation>
    </message>
    <message>
        <source>A picture with its landmarks</source>
        <translation>Ein Bild mit seinen Landmarken</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>Lupe</translation>
    </message>
    <message>
        <source>OCT, mean from ELM to Bruch&apos;s membrane</source>
        <translation>OCT, Mittel von ELM bis Bruch-Membran</translation>
    </message>
    <message>
        <source>OCT localizer</source>
        <translation>OCT-Übersichtsbild</translation>
    </message>
</context>
<context>
    <name>retinacast::LayersStep</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message numerus="yes">
        <source>%n to review</source>
        <translation>
            <numerusform>%n zu prüfen</numerusform>
            <numerusform>%n zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>freizugeben</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Merkmalskarte</translation>
    </message>
    <message>
        <source>Show the &amp;FAF in Place of the Map</source>
        <translation>&amp;FAF statt der Karte zeigen</translation>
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
        <translation>B-Scan</translation>
    </message>
    <message>
        <source>Measured on the OCT</source>
        <translation>Im OCT gemessen</translation>
    </message>
    <message>
        <source>Show EZ Loss on the Map</source>
        <translation>EZ-Verlust auf der Karte zeigen</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>Show RPE Loss on the Map</source>
        <translation>RPE-Verlust auf der Karte zeigen</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>Central thickness</source>
        <translation>Zentrale Dicke</translation>
    </message>
    <message>
        <source>Show the &amp;Device&apos;s Lines</source>
        <translation>Linien des &amp;Geräts zeigen</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Adopt Them in This B-scan</source>
        <translation>In diesem B-Scan übernehmen</translation>
    </message>
    <message>
        <source>Adopt Them in All B-scans</source>
        <translation>In allen B-Scans übernehmen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Adopt here</source>
        <translation>Hier nutzen</translation>
    </message>
    <message>
        <source>Adopt all</source>
        <translation>Alle nutzen</translation>
    </message>
    <message>
        <source>The device&apos;s lines</source>
        <translation>Die Linien des Geräts</translation>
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
        <translation>Flächen nach ETDRS-Feld</translation>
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
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>How much of the field the picture shows</source>
        <translation>Wie viel des Felds das Bild zeigt</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>change the least darkness</source>
        <translation>Mindestdunkelheit ändern</translation>
    </message>
    <message>
        <source>DDAF </source>
        <translation>DDAF </translation>
    </message>
    <message>
        <source>The least darkness of DDAF; the vessels or the disc are 100 %</source>
        <translation>Die geringste Dunkelheit von DDAF; Gefäße oder Papille sind 100 %</translation>
    </message>
    <message>
        <source>QDAF </source>
        <translation>QDAF </translation>
    </message>
    <message>
        <source>The least darkness of QDAF; healthy retina is 0 %</source>
        <translation>Die geringste Dunkelheit von QDAF; gesunde Netzhaut ist 0 %</translation>
    </message>
    <message>
        <source>Least darkness of a region, at all visits of this eye:</source>
        <translation>Mindestdunkelheit eines Areals, bei allen Visiten dieses Auges:</translation>
    </message>
    <message>
        <source>&amp;Propose Again</source>
        <translation>&amp;Neu vorschlagen</translation>
    </message>
    <message>
        <source>propose the lesion</source>
        <translation>Läsion vorschlagen</translation>
    </message>
    <message>
        <source>Propose again</source>
        <translation>Neu vorschlagen</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>This outline is approved. A new proposal takes its place and needs approval. The archive keeps the approved one under Visit &gt; Earlier Versions of the Work.</source>
        <translation>Dieser Umriss ist freigegeben. Ein neuer Vorschlag tritt an seine Stelle und braucht eine Freigabe. Das Archiv bewahrt den freigegebenen unter Visite &gt; Frühere Versionen der Arbeit auf.</translation>
    </message>
    <message>
        <source>Outline by &amp;Hand</source>
        <translation>Von &amp;Hand umranden</translation>
    </message>
    <message>
        <source>outline by hand</source>
        <translation>von Hand umranden</translation>
    </message>
    <message>
        <source>Outline by hand</source>
        <translation>Von Hand umranden</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Ihr Befund</translation>
    </message>
    <message>
        <source>The fovea is carried over from the scan of another visit.</source>
        <translation>Die Fovea ist aus dem Scan einer anderen Visite übernommen.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the edge of what can be judged.</source>
        <translation>≥ kennzeichnet eine Untergrenze: Die Läsion reicht an den Rand des Beurteilbaren.</translation>
    </message>
    <message>
        <source>&amp;Approve the Lesion</source>
        <translation>&amp;Läsion freigeben</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>approve the lesion</source>
        <translation>Läsion freigeben</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>Freigabe zurückziehen</translation>
    </message>
    <message>
        <source>&amp;Save Mask…</source>
        <translation>&amp;Maske speichern…</translation>
    </message>
    <message>
        <source>&amp;Load Mask…</source>
        <translation>M&amp;aske laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>The fovea was not found, so there are no ETDRS fields. Place it with F.</source>
        <translation>Die Fovea wurde nicht gefunden, daher gibt es keine ETDRS-Felder. Setzen Sie sie mit F.</translation>
    </message>
    <message>
        <source>The fovea was placed by hand.</source>
        <translation>Die Fovea wurde von Hand gesetzt.</translation>
    </message>
    <message>
        <source>The fovea and the fields rest on a registration that is not approved.</source>
        <translation>Fovea und Felder beruhen auf einer nicht freigegebenen Registrierung.</translation>
    </message>
    <message>
        <source>The scale is nominal, so all figures are estimates.</source>
        <translation>Der Maßstab ist nominell, alle Zahlen sind daher Schätzungen.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Innen sup.</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Innen nasal</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Innen inf.</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Innen temp.</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Außen sup.</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Außen nasal</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Außen inf.</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Außen temp.</translation>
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
        <translation>Läsion</translation>
    </message>
    <message>
        <source>Show the &amp;ETDRS Grid</source>
        <translation>&amp;ETDRS-Gitter zeigen</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Show the &amp;Flecks</source>
        <translation>&amp;Flecken zeigen</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>nicht ausgewertet</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>freizugeben</translation>
    </message>
</context>
<context>
    <name>retinacast::LineEditor</name>
    <message>
        <source>pin %1</source>
        <translation>%1 fixieren</translation>
    </message>
    <message>
        <source>carry %1 to the neighbours</source>
        <translation>%1 auf die Nachbarn übertragen</translation>
    </message>
    <message>
        <source>Correcting…</source>
        <translation>Korrektur läuft…</translation>
    </message>
    <message>
        <source>Nothing changed: the lines were there already, or found no match.</source>
        <translation>Nichts geändert: Die Linien lagen schon dort oder fanden keine Entsprechung.</translation>
    </message>
    <message>
        <source>nudge %1</source>
        <translation>%1 nachjustieren</translation>
    </message>
    <message>
        <source>accept B-scan %1</source>
        <translation>B-Scan %1 annehmen</translation>
    </message>
    <message>
        <source>mark B-scan %1 as ungradable</source>
        <translation>B-Scan %1 als nicht auswertbar markieren</translation>
    </message>
    <message>
        <source>mark B-scan %1 as gradable</source>
        <translation>B-Scan %1 als auswertbar markieren</translation>
    </message>
    <message>
        <source>adopt the device&apos;s lines</source>
        <translation>Linien des Geräts übernehmen</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>Fovea verschieben</translation>
    </message>
    <message>
        <source>No B-scan is doubtful.</source>
        <translation>Kein B-Scan ist unsicher.</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>redraw %1</source>
        <translation>%1 neu zeichnen</translation>
    </message>
    <message>
        <source>mark the %1 as lost</source>
        <translation>%1 als fehlend markieren</translation>
    </message>
    <message>
        <source>mark the %1 as present</source>
        <translation>%1 als vorhanden markieren</translation>
    </message>
    <message>
        <source>EZ</source>
        <translation>EZ</translation>
    </message>
    <message>
        <source>RPE</source>
        <translation>RPE</translation>
    </message>
</context>
<context>
    <name>retinacast::LogPage</name>
    <message>
        <source>Changes, newest first</source>
        <translation>Änderungen, neueste zuerst</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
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
        <translation>Was</translation>
    </message>
    <message>
        <source>All changes for %1</source>
        <translation>Alle Änderungen für %1</translation>
    </message>
    <message>
        <source>All changes in this archive, by anyone</source>
        <translation>Alle Änderungen in diesem Archiv, von allen</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Es wurde noch nichts geändert.</translation>
    </message>
</context>
<context>
    <name>retinacast::LossCurve</name>
    <message>
        <source>Loss curve</source>
        <translation>Verlustkurve</translation>
    </message>
    <message>
        <source>Loss %L1 at step %L2 of %L3</source>
        <translation>Verlust %L1 bei Schritt %L2 von %L3</translation>
    </message>
    <message>
        <source>The loss is drawn here while a model is trained.</source>
        <translation>Während des Trainings wird hier der Verlust gezeichnet.</translation>
    </message>
</context>
<context>
    <name>retinacast::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>A&amp;rchive</source>
        <translation>A&amp;rchiv</translation>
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
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>The archive could not be opened. %1</source>
        <translation>Das Archiv ließ sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>I&amp;mport Folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Import folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>&amp;Add FAF Picture…</source>
        <translation>&amp;FAF-Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Add FAF Picture</source>
        <translation>FAF-Bild hinzufügen</translation>
    </message>
    <message>
        <source>Add the E&amp;xample Patient</source>
        <translation>Beispielpatient &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add the example patient</source>
        <translation>Beispielpatient hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open Files Without Importing…</source>
        <translation>&amp;Dateien ohne Import öffnen…</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder Without Importing…</source>
        <translation>O&amp;rdner ohne Import öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Import the Open Sca&amp;n</source>
        <translation>Offenen &amp;Scan importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Save Lines…</source>
        <translation>&amp;Linien speichern…</translation>
    </message>
    <message>
        <source>&amp;Load Lines…</source>
        <translation>Li&amp;nien laden…</translation>
    </message>
    <message>
        <source>Export This Scan&apos;s &amp;PDF…</source>
        <translation>&amp;PDF dieses Scans exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>D&amp;aten exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close and Go Back</source>
        <translation>Schließen und &amp;zurück</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Find &amp;Layers</source>
        <translation>&amp;Schichten finden</translation>
    </message>
    <message>
        <source>&amp;Run Forecast</source>
        <translation>&amp;Vorhersage berechnen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run forecast</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelle…</translation>
    </message>
    <message>
        <source>&amp;Train Models…</source>
        <translation>Modelle &amp;trainieren…</translation>
    </message>
    <message>
        <source>The report is still being written. Wait for it, or cancel it, and then quit.</source>
        <translation>Der Bericht wird noch geschrieben. Warten Sie oder brechen Sie ab, und beenden Sie dann.</translation>
    </message>
    <message>
        <source>A model is being trained. Stop that in Analysis &gt; Train Models, and then quit.</source>
        <translation>Ein Modell wird trainiert. Halten Sie das unter Analyse &gt; Modelle trainieren an, und beenden Sie dann.</translation>
    </message>
    <message>
        <source>The report is still being sent. Wait for it, or cancel it, and then quit.</source>
        <translation>Der Bericht wird noch gesendet. Warten Sie oder brechen Sie ab, und beenden Sie dann.</translation>
    </message>
    <message>
        <source>The archive is still being worked on. Wait for that, or cancel it, and then quit.</source>
        <translation>Am Archiv wird noch gearbeitet. Warten Sie oder brechen Sie ab, und beenden Sie dann.</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchDialog</name>
    <message>
        <source>The picture at the left</source>
        <translation>Das linke Bild</translation>
    </message>
    <message>
        <source>The picture at the right</source>
        <translation>Das rechte Bild</translation>
    </message>
    <message>
        <source>Registration between visits</source>
        <translation>Registrierung zwischen Visiten</translation>
    </message>
    <message>
        <source>&amp;Landmarks</source>
        <translation>&amp;Landmarken</translation>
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
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Give Up the Landmarks</source>
        <translation>Landmarken verwerfen</translation>
    </message>
    <message>
        <source>Use the program&apos;s match</source>
        <translation>Zuordnung des Programms verwenden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Each change is saved at once, and outranks the program&apos;s match.</source>
        <translation>Jede Änderung wird sofort gespeichert und hat Vorrang vor der Zuordnung des Programms.</translation>
    </message>
    <message>
        <source>Choose pictures of two different visits.</source>
        <translation>Wählen Sie Bilder zweier verschiedener Visiten.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Visiten werden verglichen</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchRepair</name>
    <message>
        <source>%1, %2: the open visit.</source>
        <translation>%1, %2: die geöffnete Visite.</translation>
    </message>
    <message>
        <source>Visits left out: %1. %2</source>
        <translation>Ausgelassene Visiten: %1. %2</translation>
    </message>
    <message>
        <source>Place Landmarks…</source>
        <translation>Landmarken setzen…</translation>
    </message>
    <message>
        <source>%1, %2: not registered to the other visits. %3</source>
        <translation>%1, %2: nicht auf die anderen Visiten registriert. %3</translation>
    </message>
    <message>
        <source>This eye has no other visit to register it to.</source>
        <translation>Dieses Auge hat keine andere Visite, auf die registriert werden kann.</translation>
    </message>
</context>
<context>
    <name>retinacast::MemberGrid</name>
    <message>
        <source>With a forecast, each feature&apos;s part in it is shown here.</source>
        <translation>Zu einer Vorhersage steht hier der Anteil jedes Merkmals.</translation>
    </message>
    <message>
        <source>Each feature&apos;s map of the %1 slab, the atrophy that it alone predicts, and its share of the growth.</source>
        <translation>Je Merkmal: seine Karte des Slabs %1, die Atrophie, die es allein vorhersagt, und sein Anteil am Wachstum.</translation>
    </message>
    <message>
        <source>Use %1 in the forecast</source>
        <translation>%1 in der Vorhersage nutzen</translation>
    </message>
    <message>
        <source>%1: map</source>
        <translation>%1: Karte</translation>
    </message>
    <message>
        <source>%1: activation</source>
        <translation>%1: Aktivierung</translation>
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
        <translation>Verwendete Modelle</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>Die Karte des Modells</translation>
    </message>
    <message>
        <source>Use the Bundled Models</source>
        <translation>Mitgelieferte Modelle verwenden</translation>
    </message>
    <message>
        <source>Forecast Models</source>
        <translation>Vorhersagemodelle</translation>
    </message>
    <message>
        <source>Import Other Models…</source>
        <translation>Andere Modelle importieren…</translation>
    </message>
    <message>
        <source>Choose One Model for Each Horizon</source>
        <translation>Ein Modell je Zeithorizont wählen</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab and the FAF lesion</source>
        <translation>%1 Monate, aus dem Slab %2 und der FAF-Läsion</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab</source>
        <translation>%1 Monate, aus dem Slab %2</translation>
    </message>
    <message>
        <source>These are the bundled models.</source>
        <translation>Dies sind die mitgelieferten Modelle.</translation>
    </message>
    <message>
        <source>These models are from %1.</source>
        <translation>Diese Modelle stammen aus %1.</translation>
    </message>
    <message>
        <source>They run on: %1.</source>
        <translation>Sie laufen auf: %1.</translation>
    </message>
    <message>
        <source>Members, of width %1: %2.</source>
        <translation>Mitglieder, mit Breite %1: %2.</translation>
    </message>
</context>
<context>
    <name>retinacast::Navigator</name>
    <message>
        <source>Someone else has changed this visit. Choose Visit &gt; Reload before you go on.</source>
        <translation>Jemand anderes hat diese Visite geändert. Wählen Sie Visite &gt; Neu laden, bevor Sie fortfahren.</translation>
    </message>
    <message>
        <source>Someone else has moved or deleted this visit. Look for it in the list of patients.</source>
        <translation>Jemand anderes hat diese Visite verschoben oder gelöscht. Suchen Sie sie in der Patientenliste.</translation>
    </message>
    <message>
        <source>This visit has neither a scan nor a FAF picture. If one of its pictures is a FAF, say so with Visit &gt; Choose Series.</source>
        <translation>Diese Visite hat weder Scan noch FAF-Bild. Ist eines ihrer Bilder eine FAF, geben Sie das unter Visite &gt; Serien wählen an.</translation>
    </message>
    <message>
        <source>Opening the visit…</source>
        <translation>Visite wird geöffnet…</translation>
    </message>
    <message>
        <source>This visit is marked as ungradable, so it counts nowhere. Visit &gt; Return to Review undoes that.</source>
        <translation>Diese Visite ist als nicht auswertbar markiert und zählt nirgends. Visite &gt; Zurück zur Prüfung hebt das auf.</translation>
    </message>
    <message>
        <source>Without its eye and date, this visit is left out of the progression. Give them with Visit &gt; Move.</source>
        <translation>Ohne Auge und Datum fehlt diese Visite im Verlauf. Geben Sie beides unter Visite &gt; Verschieben an.</translation>
    </message>
    <message>
        <source>Nothing can be measured without a scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Ohne Maßstab lässt sich nichts messen. Nutzen Sie Visite &gt; Maßstab angeben.</translation>
    </message>
    <message>
        <source>This patient has no scan and no FAF picture. Add some with File &gt; Import Files.</source>
        <translation>Dieser Patient hat weder Scan noch FAF-Bild. Nutzen Sie Datei &gt; Dateien importieren.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s first visit.</source>
        <translation>Dies ist die erste Visite des Auges.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s latest visit.</source>
        <translation>Dies ist die letzte Visite des Auges.</translation>
    </message>
    <message>
        <source>The archive has no visit of the other eye.</source>
        <translation>Das Archiv hat keine Visite des anderen Auges.</translation>
    </message>
</context>
<context>
    <name>retinacast::Opener</name>
    <message>
        <source>Looking through the files…</source>
        <translation>Dateien werden durchsucht…</translation>
    </message>
    <message>
        <source>Reading the scan…</source>
        <translation>Scan wird gelesen…</translation>
    </message>
</context>
<context>
    <name>retinacast::PairCounter</name>
    <message>
        <source>Counting the pairs…</source>
        <translation>Paare werden gezählt…</translation>
    </message>
    <message>
        <source>%1 months: pairs %L2, eyes %L3, patients %L4</source>
        <translation>%1 Monate: Paare %L2, Augen %L3, Patienten %L4</translation>
    </message>
    <message>
        <source>A pair is a scan and its follow-up. Training names and leaves out those whose pictures prove unsuitable.</source>
        <translation>Ein Paar ist ein Scan mit seiner Folgeuntersuchung. Das Training nennt und übergeht Paare, deren Bilder sich als ungeeignet erweisen.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientChooser</name>
    <message>
        <source>A patient who is in the archive</source>
        <translation>Ein Patient aus dem Archiv</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visiten</translation>
    </message>
    <message>
        <source>A new patient</source>
        <translation>Ein neuer Patient</translation>
    </message>
    <message>
        <source>Search for a patient</source>
        <translation>Patient suchen</translation>
    </message>
    <message>
        <source>Search by name, ID or date of birth</source>
        <translation>Nach Name, ID oder Geburtsdatum suchen</translation>
    </message>
    <message>
        <source>No patient matches.</source>
        <translation>Kein Patient passt.</translation>
    </message>
    <message>
        <source>Select the patient in the list, or choose a new patient.</source>
        <translation>Wählen Sie den Patienten in der Liste oder einen neuen Patienten.</translation>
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
        <translation>Name</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Jahr-Monat-Tag, falls bekannt</translation>
    </message>
    <message>
        <source>Looking for this ID in the archive…</source>
        <translation>Diese ID wird im Archiv gesucht…</translation>
    </message>
    <message>
        <source>Give the patient an ID.</source>
        <translation>Geben Sie dem Patienten eine ID.</translation>
    </message>
    <message>
        <source>Another patient has this ID: %1. Give a different one.</source>
        <translation>Ein anderer Patient hat diese ID: %1. Geben Sie eine andere an.</translation>
    </message>
    <message>
        <source>Give the date of birth as year-month-day, such as 1980-05-31.</source>
        <translation>Geben Sie das Geburtsdatum als Jahr-Monat-Tag an, etwa 1980-05-31.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientPage</name>
    <message>
        <source>Search for a patient</source>
        <translation>Patient suchen</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>Letzte Visite</translation>
    </message>
    <message>
        <source>Simulated patient</source>
        <translation>Simulierter Patient</translation>
    </message>
    <message>
        <source>The patient&apos;s visits</source>
        <translation>Die Visiten des Patienten</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>RPE-Verlust</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>EZ-Verlust</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Name, ID or date of birth</source>
        <translation>Name, ID oder Geburtsdatum</translation>
    </message>
    <message>
        <source>No patient matches. Try a part of the name or of the ID.</source>
        <translation>Kein Patient passt. Versuchen Sie einen Teil des Namens oder der ID.</translation>
    </message>
    <message>
        <source>Days with visits: %L1. Not yet reviewed: %L2.</source>
        <translation>Tage mit Visiten: %L1. Noch nicht geprüft: %L2.</translation>
    </message>
    <message>
        <source>This patient has no visits.</source>
        <translation>Dieser Patient hat keine Visiten.</translation>
    </message>
    <message>
        <source>Select a patient.</source>
        <translation>Wählen Sie einen Patienten.</translation>
    </message>
    <message>
        <source>may be of another eye</source>
        <translation>vielleicht ein anderes Auge</translation>
    </message>
    <message>
        <source>Latest treatment: %1</source>
        <translation>Letzte Behandlung: %1</translation>
    </message>
    <message>
        <source>Patients in the archive: %L1</source>
        <translation>Patienten im Archiv: %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::PicturesOfVisits</name>
    <message>
        <source>Comparing the visits</source>
        <translation>Visiten werden verglichen</translation>
    </message>
    <message>
        <source>The other point of each pair is only a guess. Drag it onto its branching before you add a third pair.</source>
        <translation>Der andere Punkt jedes Paars ist nur geschätzt. Ziehen Sie ihn auf seine Gefäßgabel, bevor Sie ein drittes Paar hinzufügen.</translation>
    </message>
    <message>
        <source>give up the landmarks</source>
        <translation>Landmarken verwerfen</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousLoader</name>
    <message>
        <source>Reading the previous visit…</source>
        <translation>Die vorige Visite wird gelesen…</translation>
    </message>
    <message>
        <source>The previous outline was not carried forward. %1</source>
        <translation>Der vorige Umriss wurde nicht übernommen. %1</translation>
    </message>
    <message>
        <source>carry the outline forward</source>
        <translation>Umriss übernehmen</translation>
    </message>
    <message>
        <source>The lesion was changed meanwhile, so nothing was carried forward.</source>
        <translation>Die Läsion wurde inzwischen geändert, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>Carrying the outline forward…</source>
        <translation>Der Umriss wird übernommen…</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousView</name>
    <message>
        <source>The previous visit&apos;s FAF</source>
        <translation>Die FAF der vorigen Visite</translation>
    </message>
    <message>
        <source>Show the Previous Visit</source>
        <translation>Vorige Visite zeigen</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Carry Its Outline Forward</source>
        <translation>Ihren Umriss übernehmen</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Register to It by Hand…</source>
        <translation>Von Hand darauf registrieren…</translation>
    </message>
    <message>
        <source>Previous visit</source>
        <translation>Vorige Visite</translation>
    </message>
    <message>
        <source>Carry forward</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Landmarken…</translation>
    </message>
    <message>
        <source>Previous visit · %1 · DDAF %2</source>
        <translation>Vorige Visite · %1 · DDAF %2</translation>
    </message>
    <message>
        <source>Not registered to this visit</source>
        <translation>Nicht auf diese Visite registriert</translation>
    </message>
    <message>
        <source>Its outline is not approved.</source>
        <translation>Der Umriss ist nicht freigegeben.</translation>
    </message>
    <message>
        <source>DDAF since then: %1 gained (filled), %2 lost.</source>
        <translation>DDAF seither: %1 hinzugekommen (gefüllt), %2 weggefallen.</translation>
    </message>
    <message>
        <source>Left out as last time: %1 (dotted).</source>
        <translation>Wie zuletzt ausgelassen: %1 (gepunktet).</translation>
    </message>
</context>
<context>
    <name>retinacast::ProgressionStep</name>
    <message>
        <source>Progression</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>&amp;Both Eyes</source>
        <translation>&amp;Beide Augen</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>&amp;Wechselbild</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>S&amp;ame B-scan</source>
        <translation>&amp;Gleicher B-Scan</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>&amp;Frühere Visite</translation>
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
        <translation>&amp;Spätere Visite</translation>
    </message>
    <message>
        <source>Compare the &amp;Other Eye</source>
        <translation>&amp;Anderes Auge vergleichen</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Open the Second &amp;Visit</source>
        <translation>&amp;Zweite Visite öffnen</translation>
    </message>
    <message>
        <source>Register the Visits by Hand…</source>
        <translation>Visiten von Hand registrieren…</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Landmarken…</translation>
    </message>
</context>
<context>
    <name>retinacast::RegistrationStep</name>
    <message>
        <source>Registration</source>
        <translation>Registrierung</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>freizugeben</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>&amp;Approve the Registration</source>
        <translation>&amp;Registrierung freigeben</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&amp;Register Again</source>
        <translation>&amp;Erneut registrieren</translation>
    </message>
    <message>
        <source>Sa&amp;ve Landmarks…</source>
        <translation>Landmarken &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Load Landmarks…</source>
        <translation>Lan&amp;dmarken laden…</translation>
    </message>
    <message>
        <source>Register again</source>
        <translation>Neu registrieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
</context>
<context>
    <name>retinacast::ReportStep</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>Pseudonymisiert</translation>
    </message>
    <message>
        <source>Add the appendix</source>
        <translation>Anhang beifügen</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Als PDF speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Export Data…</source>
        <translation>Daten &amp;exportieren…</translation>
    </message>
    <message>
        <source>Send to the PA&amp;CS…</source>
        <translation>An das PA&amp;CS senden…</translation>
    </message>
    <message>
        <source>Show &amp;Whole Pages</source>
        <translation>&amp;Ganze Seiten zeigen</translation>
    </message>
    <message>
        <source>Leaves out names, identifiers, calendar dates and all free text.</source>
        <translation>Lässt Namen, Kennungen, Kalenderdaten und allen Freitext weg.</translation>
    </message>
    <message>
        <source>Shorten the comment to %1 characters.</source>
        <translation>Kürzen Sie den Kommentar auf %1 Zeichen.</translation>
    </message>
    <message>
        <source>Drawing the report</source>
        <translation>Bericht wird gezeichnet</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Bericht wird gespeichert</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing the report</source>
        <translation>Bericht wird gedruckt</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>Der Bericht wurde an den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>retinacast::ReviewPanel</name>
    <message>
        <source>B-scans to review</source>
        <translation>Zu prüfende B-Scans</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful B-scan</source>
        <translation>&amp;Nächster unsicherer B-Scan</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Accept This B-scan and Go On</source>
        <translation>&amp;Diesen B-Scan annehmen und weiter</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>This B-scan Is &amp;Ungradable</source>
        <translation>Dieser B-&amp;Scan ist nicht auswertbar</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>B-scans to carry to, on each side</source>
        <translation>B-Scans je Seite, auf die übertragen wird</translation>
    </message>
    <message>
        <source>± </source>
        <translation>± </translation>
    </message>
    <message>
        <source>&amp;Carry the Last Correction to the Neighbours</source>
        <translation>Letzte &amp;Korrektur auf die Nachbarn übertragen</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Carry to neighbours</source>
        <translation>Auf Nachbarn</translation>
    </message>
    <message>
        <source>There are no lines yet.</source>
        <translation>Es gibt noch keine Linien.</translation>
    </message>
    <message>
        <source>B-scan %L1: %L2 % doubtful</source>
        <translation>B-Scan %L1: %L2 % unsicher</translation>
    </message>
    <message>
        <source>None is doubtful.</source>
        <translation>Keiner ist unsicher.</translation>
    </message>
    <message>
        <source>Worst first. Doubtful lines are dotted.</source>
        <translation>Schlechteste zuerst. Unsichere Linien sind gepunktet.</translation>
    </message>
    <message>
        <source>B-scan %L1: ungradable</source>
        <translation>B-Scan %L1: nicht auswertbar</translation>
    </message>
</context>
<context>
    <name>retinacast::ScaleForm</name>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>As the device states it</source>
        <translation>Wie vom Gerät angegeben</translation>
    </message>
    <message>
        <source>The nominal scale</source>
        <translation>Der nominelle Maßstab</translation>
    </message>
    <message>
        <source>As given before</source>
        <translation>Wie zuvor angegeben</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Measured: typed in below</source>
        <translation>Gemessen: unten eingeben</translation>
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
        <translation>Tiefe eines Pixels</translation>
    </message>
    <message>
        <source>Width of a pixel</source>
        <translation>Breite eines Pixels</translation>
    </message>
    <message>
        <source>Size of a pixel</source>
        <translation>Größe eines Pixels</translation>
    </message>
    <message>
        <source>Between B-scans</source>
        <translation>B-Scan-Abstand</translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Fill in the scale, in micrometres.</source>
        <translation>Geben Sie den Maßstab in Mikrometern an.</translation>
    </message>
</context>
<context>
    <name>retinacast::ScannedAreaView</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesForm</name>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Right (OD)</source>
        <translation>Rechts (OD)</translation>
    </message>
    <message>
        <source>Left (OS)</source>
        <translation>Links (OS)</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Der Scan</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>Das FAF-Bild</translation>
    </message>
    <message>
        <source>The selected series (%L1)</source>
        <translation>Die gewählten Serien (%L1)</translation>
    </message>
    <message>
        <source>The file gives its eye, date and scale.</source>
        <translation>Die Datei nennt Auge, Datum und Maßstab.</translation>
    </message>
    <message>
        <source>The file says that this picture is no blue autofluorescence.</source>
        <translation>Laut Datei ist dieses Bild keine Blaulicht-Autofluoreszenz.</translation>
    </message>
    <message>
        <source>It is blue autofluorescence (FAF)</source>
        <translation>Es ist Blaulicht-Autofluoreszenz (FAF)</translation>
    </message>
    <message>
        <source>No, it is a fundus picture</source>
        <translation>Nein, es ist ein Fundusbild</translation>
    </message>
    <message>
        <source>No, it is an OCT B-scan</source>
        <translation>Nein, es ist ein OCT-B-Scan</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Asked for later, if empty</source>
        <translation>Wird später erfragt, wenn leer</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Wie in der Liste</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Jahr-Monat-Tag, falls bekannt</translation>
    </message>
    <message>
        <source>Which date does %1 mean?</source>
        <translation>Welches Datum bedeutet %1?</translation>
    </message>
    <message>
        <source>First B-scan</source>
        <translation>Erster B-Scan</translation>
    </message>
    <message>
        <source>Not known: taken as inferior</source>
        <translation>Unbekannt: gilt als inferior</translation>
    </message>
    <message>
        <source>Inferior</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Superior</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Its name can mean two dates. Select it, and choose one.</source>
        <translation>Der Name kann zwei Daten bedeuten. Wählen Sie die Zeile und dann eines davon.</translation>
    </message>
    <message>
        <source>Only a FAF picture is shown beside a scan. Say that it is one, or untick it in the list.</source>
        <translation>Neben einem Scan wird nur ein FAF-Bild gezeigt. Bestätigen Sie, dass es eines ist, oder wählen Sie es in der Liste ab.</translation>
    </message>
    <message>
        <source>Without a scale, the scan can only be viewed.</source>
        <translation>Ohne Maßstab lässt sich der Scan nur ansehen.</translation>
    </message>
    <message>
        <source>This scale is that of an average eye, so areas will be estimates.</source>
        <translation>Dieser Maßstab gilt für ein Durchschnittsauge, Flächen sind daher Schätzungen.</translation>
    </message>
    <message>
        <source>This scan can be viewed and segmented. Only a volume gets maps and a forecast.</source>
        <translation>Dieser Scan lässt sich ansehen und segmentieren. Karten und Vorhersage gibt es nur für ein Volumen.</translation>
    </message>
    <message>
        <source>Without the eye, there is no forecast.</source>
        <translation>Ohne Angabe des Auges gibt es keine Vorhersage.</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesTree</name>
    <message>
        <source>OCT volume</source>
        <translation>OCT-Volumen</translation>
    </message>
    <message>
        <source>OCT line</source>
        <translation>OCT-Linienscan</translation>
    </message>
    <message>
        <source>OCT circle</source>
        <translation>OCT-Kreisscan</translation>
    </message>
    <message>
        <source>OCT radial scan</source>
        <translation>OCT-Sternscan</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>OCT-Scan</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Localizer (opens with its scan)</source>
        <translation>Übersichtsbild (öffnet mit seinem Scan)</translation>
    </message>
    <message>
        <source>Infrared picture</source>
        <translation>Infrarotbild</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Picture, not FAF</source>
        <translation>Bild, keine FAF</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>Scans and pictures that were found</source>
        <translation>Gefundene Scans und Bilder</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Which date</source>
        <translation>Welches Datum</translation>
    </message>
</context>
<context>
    <name>retinacast::Session</name>
    <message>
        <source>The archive can be read again</source>
        <translation>Das Archiv ist wieder lesbar</translation>
    </message>
    <message>
        <source>Running the forecast…</source>
        <translation>Vorhersage läuft…</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Schichten werden gesucht…</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>%L1 mm to the right</source>
        <translation>%L1 mm nach rechts</translation>
    </message>
    <message>
        <source>%L1 mm to the left</source>
        <translation>%L1 mm nach links</translation>
    </message>
    <message>
        <source>%L1 mm nasal</source>
        <translation>%L1 mm nasal</translation>
    </message>
    <message>
        <source>%L1 mm temporal</source>
        <translation>%L1 mm temporal</translation>
    </message>
    <message>
        <source>%L1 mm inferior</source>
        <translation>%L1 mm inferior</translation>
    </message>
    <message>
        <source>%L1 mm superior</source>
        <translation>%L1 mm superior</translation>
    </message>
    <message>
        <source>From the fovea: %1, %2</source>
        <translation>Von der Fovea: %1, %2</translation>
    </message>
    <message>
        <source>B-scan %1, A-scan %2</source>
        <translation>B-Scan %1, A-Scan %2</translation>
    </message>
    <message numerus="yes">
        <source>Point here to read %n more.</source>
        <translation>
            <numerusform>Hierher zeigen, um %n weitere zu lesen.</numerusform>
            <numerusform>Hierher zeigen, um %n weitere zu lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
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
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>This visit has no FAF picture. Add one with File &gt; Add FAF Picture.</source>
        <translation>Diese Visite hat kein FAF-Bild. Nutzen Sie Datei &gt; FAF-Bild hinzufügen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This visit has no OCT scan.</source>
        <translation>Diese Visite hat keinen OCT-Scan.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingDialog</name>
    <message>
        <source>Unusable rows and scores</source>
        <translation>Unbrauchbare Zeilen und Ergebnisse</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Train Models</source>
        <translation>Modelle trainieren</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Use These Models</source>
        <translation>Diese Modelle verwenden</translation>
    </message>
    <message>
        <source>Stopped. With the same settings, Train goes on from the last checkpoint.</source>
        <translation>Angehalten. Mit denselben Einstellungen setzt „Trainieren“ am letzten Zwischenstand fort.</translation>
    </message>
    <message>
        <source>The folder already holds a model for one of these horizons. It is kept if the same settings and data made it, and otherwise replaced.</source>
        <translation>Der Ordner enthält schon ein Modell für einen dieser Zeithorizonte. Es bleibt, wenn es aus denselben Einstellungen und Daten stammt, und wird sonst ersetzt.</translation>
    </message>
    <message>
        <source>Checking the cohort and mapping its scans…</source>
        <translation>Kohorte wird geprüft, ihre Scans werden kartiert…</translation>
    </message>
    <message>
        <source>The models are in %1</source>
        <translation>Die Modelle liegen in %1</translation>
    </message>
    <message>
        <source>Training for %1 months.</source>
        <translation>Training für den Zeithorizont von %1 Monaten.</translation>
    </message>
    <message numerus="yes">
        <source>About %n min left for this horizon.</source>
        <translation>
            <numerusform>Noch etwa %n Minute für diesen Zeithorizont.</numerusform>
            <numerusform>Noch etwa %n Minuten für diesen Zeithorizont.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is running. Press Stop before you close this.</source>
        <translation>Das Training läuft. Drücken Sie „Anhalten“, bevor Sie dies schließen.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingForm</name>
    <message>
        <source>Train on</source>
        <translation>Trainieren mit</translation>
    </message>
    <message>
        <source>A cohort table</source>
        <translation>Einer Kohortentabelle</translation>
    </message>
    <message>
        <source>The archive&apos;s approved visits</source>
        <translation>Den freigegebenen Visiten des Archivs</translation>
    </message>
    <message>
        <source>Cohort table</source>
        <translation>Kohortentabelle</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Folder for the models</source>
        <translation>Ordner für die Modelle</translation>
    </message>
    <message>
        <source>Model to fine-tune</source>
        <translation>Modell zum Nachtrainieren</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>What the models learn from</source>
        <translation>Woraus die Modelle lernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Horizons in months</source>
        <translation>Zeithorizonte in Monaten</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie publiziert</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>Wie im Rezept</translation>
    </message>
</context>
<context>
    <name>retinacast::TrendLegend</name>
    <message>
        <source>rings of growth, from the first visit to the latest</source>
        <translation>Wachstumsringe, von der ersten bis zur letzten Visite</translation>
    </message>
    <message>
        <source>expected in %1 months</source>
        <translation>erwartet in %1 Monaten</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>Fovea</translation>
    </message>
</context>
<context>
    <name>retinacast::UnsavedWork</name>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Ungespeicherte Korrekturen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your corrections to the open scan have not been saved.</source>
        <translation>Ihre Korrekturen am offenen Scan sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Lines…</source>
        <translation>Linien speichern…</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s lesion have not been saved.</source>
        <translation>Ihre Korrekturen an der Läsion der FAF sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Mask…</source>
        <translation>Maske speichern…</translation>
    </message>
    <message>
        <source>Earlier versions that you approved are not in the archive. To keep them, choose File &gt; Import the Open Scan.</source>
        <translation>Frühere Versionen, die Sie freigegeben haben, sind nicht im Archiv. Um sie zu behalten, importieren Sie den offenen Scan im Menü Datei.</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s landmarks have not been saved.</source>
        <translation>Ihre Korrekturen an den Landmarken der FAF sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save Landmarks…</source>
        <translation>Landmarken speichern…</translation>
    </message>
    <message>
        <source>Your last changes to this visit are not in the archive. %1</source>
        <translation>Ihre letzten Änderungen an dieser Visite sind nicht im Archiv. %1</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>Erneut speichern</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitComparison</name>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>First visit</source>
        <translation>Erste Visite</translation>
    </message>
    <message>
        <source>Second visit</source>
        <translation>Zweite Visite</translation>
    </message>
    <message>
        <source>The first visit&apos;s picture</source>
        <translation>Das Bild der ersten Visite</translation>
    </message>
    <message>
        <source>The second visit&apos;s picture</source>
        <translation>Das Bild der zweiten Visite</translation>
    </message>
    <message>
        <source>The eye&apos;s visits</source>
        <translation>Die Visiten des Auges</translation>
    </message>
    <message>
        <source>%1 was measured at no visit of this eye.</source>
        <translation>%1 wurde bei keiner Visite dieses Auges gemessen.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Nicht zu den anderen Visiten registriert</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitSaver</name>
    <message>
        <source>The last change to the visit that was open before is lost. %1</source>
        <translation>Die letzte Änderung an der zuvor offenen Visite ist verloren. %1</translation>
    </message>
    <message>
        <source>The connection to the server is lost. Your change is kept in this window, and is saved as soon as the server is back. %1</source>
        <translation>Die Verbindung zum Server ist abgebrochen. Ihre Änderung bleibt in diesem Fenster erhalten und wird gespeichert, sobald der Server wieder da ist. %1</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Visit &gt; Reload shows the visit as it is now.</source>
        <translation>Ihre Änderung wurde nicht gespeichert. %1 Visite &gt; Neu laden zeigt den jetzigen Stand.</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Mend that, and choose Visit &gt; Save Again.</source>
        <translation>Ihre Änderung wurde nicht gespeichert. %1 Beheben Sie das und wählen Sie Visite &gt; Erneut speichern.</translation>
    </message>
</context>
<context>
    <name>retinacast::VolumeView</name>
    <message>
        <source>On the %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Show the &amp;Volume</source>
        <translation>&amp;Volumen zeigen</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Cut at the B-scan</source>
        <translation>&amp;Am B-Scan schneiden</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>What to &amp;Drape</source>
        <translation>&amp;Was projiziert wird</translation>
    </message>
    <message>
        <source>The chosen map</source>
        <translation>Die gewählte Karte</translation>
    </message>
    <message>
        <source>EZ and RPE loss</source>
        <translation>EZ- und RPE-Verlust</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>Die Vorhersage</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>&amp;Where to Drape</source>
        <translation>Worauf &amp;projiziert wird</translation>
    </message>
    <message>
        <source>More surfaces:</source>
        <translation>Weitere Flächen:</translation>
    </message>
    <message>
        <source>More &amp;Surfaces</source>
        <translation>Weitere &amp;Flächen</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it. Click to move the cursor.</source>
        <translation>Zum Drehen ziehen oder die Pfeiltasten nutzen. Ein Klick setzt den Cursor.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this display does not offer. A newer graphics driver may. All other views work without it.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.2, das diese Anzeige nicht bietet. Ein neuerer Grafiktreiber hilft womöglich. Alle anderen Ansichten kommen ohne aus.</translation>
    </message>
    <message>
        <source>Depth × %L1</source>
        <translation>Tiefe × %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::WorkFiles</name>
    <message>
        <source>Nothing was written, because another scan was opened meanwhile.</source>
        <translation>Nichts wurde geschrieben, weil inzwischen ein anderer Scan geöffnet wurde.</translation>
    </message>
    <message>
        <source>Nothing was loaded, because another scan was opened meanwhile.</source>
        <translation>Nichts wurde geladen, weil inzwischen ein anderer Scan geöffnet wurde.</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No report was written, because the visit is closed or not saved.</source>
        <translation>Es wurde kein Bericht geschrieben, weil die Visite geschlossen oder nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Save Lines</source>
        <translation>Linien speichern</translation>
    </message>
    <message>
        <source>Lines (*.nrrd)</source>
        <translation>Linien (*.nrrd)</translation>
    </message>
    <message>
        <source>The lines are in %1</source>
        <translation>Die Linien liegen in %1</translation>
    </message>
    <message>
        <source>Load Lines</source>
        <translation>Linien laden</translation>
    </message>
    <message>
        <source>load lines</source>
        <translation>Linien laden</translation>
    </message>
    <message>
        <source>Save Landmarks</source>
        <translation>Landmarken speichern</translation>
    </message>
    <message>
        <source>Landmarks (*.csv)</source>
        <translation>Landmarken (*.csv)</translation>
    </message>
    <message>
        <source>The landmarks are in %1</source>
        <translation>Die Landmarken liegen in %1</translation>
    </message>
    <message>
        <source>Save Mask</source>
        <translation>Maske speichern</translation>
    </message>
    <message>
        <source>Mask (*.png)</source>
        <translation>Maske (*.png)</translation>
    </message>
    <message>
        <source>The mask is in %1</source>
        <translation>Die Maske liegt in %1</translation>
    </message>
    <message>
        <source>Load Landmarks</source>
        <translation>Landmarken laden</translation>
    </message>
    <message>
        <source>Landmarks (*.csv *.tsv *.txt)</source>
        <translation>Landmarken (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>load landmarks</source>
        <translation>Landmarken laden</translation>
    </message>
    <message>
        <source>Load Mask</source>
        <translation>Maske laden</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>load a mask</source>
        <translation>Maske laden</translation>
    </message>
</context>
<context>
    <name>retinacast::WorklistPage</name>
    <message>
        <source>Visits to list</source>
        <translation>Aufzulistende Visiten</translation>
    </message>
    <message>
        <source>The checks find nothing.</source>
        <translation>Der Abgleich findet nichts.</translation>
    </message>
    <message>
        <source>Visits, worst eye first</source>
        <translation>Visiten, schlechtestes Auge zuerst</translation>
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
        <translation>Auge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The worst eye is at the top, with its visits in order of time. Return opens one. There, %1 approves it and opens the next, %2 marks it as ungradable, and %3 leaves it for later.</source>
        <translation>Das schlechteste Auge steht oben, seine Visiten in zeitlicher Folge. Die Eingabetaste öffnet eine. Dort gibt %1 sie frei und öffnet die nächste, %2 markiert sie als nicht auswertbar, und %3 stellt sie zurück.</translation>
    </message>
    <message>
        <source>No visit needs review. Those that you import will appear here.</source>
        <translation>Keine Visite ist zu prüfen. Importierte erscheinen hier.</translation>
    </message>
    <message>
        <source>No visit has been approved yet.</source>
        <translation>Noch keine Visite ist freigegeben.</translation>
    </message>
    <message>
        <source>No visit is marked as ungradable.</source>
        <translation>Keine Visite ist als nicht auswertbar markiert.</translation>
    </message>
    <message>
        <source>Need review (%L1)</source>
        <translation>Zu prüfen (%L1)</translation>
    </message>
    <message>
        <source>Approved (%L1)</source>
        <translation>Freigegeben (%L1)</translation>
    </message>
    <message>
        <source>Ungradable (%L1)</source>
        <translation>Nicht auswertbar (%L1)</translation>
    </message>
</context>
</TS>
