<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AgreementText</name>
    <message>
        <source>Mean of both graders, mm</source>
        <translation>Media de ambos evaluadores, mm</translation>
    </message>
    <message>
        <source>Difference, mm</source>
        <translation>Diferencia, mm</translation>
    </message>
    <message>
        <source>Measure and graders</source>
        <translation>Medida y evaluadores</translation>
    </message>
    <message>
        <source>Root of the area</source>
        <translation>Raíz del área</translation>
    </message>
    <message>
        <source>Change of the root, first to last visit</source>
        <translation>Cambio de la raíz, de la primera a la última visita</translation>
    </message>
    <message>
        <source>The solid line is the bias, and the dashed ones are the 95 % limits of agreement. Adjudications do not enter.</source>
        <translation>La línea continua es el sesgo y las discontinuas son los límites de concordancia del 95 %. Los arbitrajes no entran.</translation>
    </message>
</context>
<context>
    <name>Approval</name>
    <message>
        <source>✓ Approved</source>
        <translation>✓ Aprobada</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 admite uno de: %2</translation>
    </message>
    <message>
        <source>--%1 takes a value such as %2</source>
        <translation>--%1 admite un valor como %2</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.</source>
        <translation>Mide y predice la atrofia retiniana en la enfermedad de Stargardt.</translation>
    </message>
    <message>
        <source>Files or folders to open without importing them</source>
        <translation>Archivos o carpetas que abrir sin importarlos</translation>
    </message>
    <message>
        <source>The archive&apos;s folder or postgresql:// address, in place of the usual one</source>
        <translation>La carpeta o la dirección postgresql:// del repositorio, en lugar del habitual</translation>
    </message>
    <message>
        <source>The scan&apos;s number in the list of `retinacast-cli info`</source>
        <translation>El número del escaneo en la lista de `retinacast-cli info`</translation>
    </message>
    <message>
        <source>The eye, when the file does not say or holds both</source>
        <translation>El ojo, si el archivo no lo indica o contiene ambos</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing in µm</source>
        <translation>El espaciado del escaneo en µm</translation>
    </message>
    <message>
        <source>Where B-scan 1 lies, when the file does not say</source>
        <translation>Dónde está el B-scan 1, si el archivo no lo indica</translation>
    </message>
    <message>
        <source>A FAF picture of the same eye</source>
        <translation>Una imagen FAF del mismo ojo</translation>
    </message>
    <message>
        <source>The pixel size in µm of a picture without a scale</source>
        <translation>El tamaño de píxel en µm de una imagen sin escala</translation>
    </message>
    <message>
        <source>Saved lines, in place of the network&apos;s</source>
        <translation>Líneas guardadas, en lugar de las de la red</translation>
    </message>
    <message>
        <source>A forecast model, in place of the bundled ones; once for each horizon</source>
        <translation>Un modelo de predicción, en lugar de los incluidos; una vez por plazo</translation>
    </message>
    <message>
        <source>A layer model, in place of the bundled one</source>
        <translation>Un modelo de capas, en lugar del incluido</translation>
    </message>
    <message>
        <source>A FAF model, in place of the bundled one</source>
        <translation>Un modelo de FAF en lugar del incluido</translation>
    </message>
    <message>
        <source>Where the networks run</source>
        <translation>Dónde se ejecutan las redes</translation>
    </message>
    <message>
        <source>These options need a scan to open.</source>
        <translation>Estas opciones requieren un escaneo que abrir.</translation>
    </message>
</context>
<context>
    <name>BothWindows</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss the Message</source>
        <translation>&amp;Cerrar el mensaje</translation>
    </message>
    <message>
        <source>Shift+Esc</source>
        <translation>Shift+Esc</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Cancel Running Work</source>
        <translation>Cancelar el &amp;trabajo en curso</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Caliper</name>
    <message>
        <source>No scale, so no length</source>
        <translation>Sin escala no hay longitud</translation>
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
%2 de ancho, %3 de profundidad</translation>
    </message>
</context>
<context>
    <name>CardPage</name>
    <message>
        <source>Scores on held-out patients: medians with 95 % intervals</source>
        <translation>Resultados en pacientes reservados: medianas con intervalos del 95 %</translation>
    </message>
    <message>
        <source>Scores on simulated eyes: medians with 95 % intervals</source>
        <translation>Resultados en ojos simulados: medianas con intervalos del 95 %</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice of the growth</source>
        <translation>Dice del crecimiento</translation>
    </message>
    <message>
        <source>Area error, mm²</source>
        <translation>Error de área, mm²</translation>
    </message>
    <message>
        <source>The forecast less each guess: median differences by patient</source>
        <translation>La predicción menos cada estimación: diferencias medianas por paciente</translation>
    </message>
    <message>
        <source>Horizon in months</source>
        <translation>Horizonte en meses</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Franja</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Proporción reservada</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Fine-tuned from</source>
        <translation>Ajustado a partir de</translation>
    </message>
    <message>
        <source>a model that was trained on patients</source>
        <translation>un modelo entrenado con pacientes</translation>
    </message>
    <message>
        <source>a model that was trained on simulated eyes</source>
        <translation>un modelo entrenado con ojos simulados</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Subtracted</source>
        <translation>Restado</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Dividido por</translation>
    </message>
    <message>
        <source>Familiar medians</source>
        <translation>Medianas conocidas</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>Otras entradas</translation>
    </message>
</context>
<context>
    <name>CheckingMaps</name>
    <message>
        <source>Hypertransmission</source>
        <translation>Hipertransmisión</translation>
    </message>
    <message>
        <source>Retinal thickness</source>
        <translation>Grosor retiniano</translation>
    </message>
    <message>
        <source>Outer retinal thickness</source>
        <translation>Grosor de la retina externa</translation>
    </message>
    <message>
        <source>Registered FAF</source>
        <translation>FAF alineada</translation>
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
        <translation>Datos clínicos</translation>
    </message>
    <message>
        <source>Add:</source>
        <translation>Añadir:</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>The record is empty. Add an entry above, or choose Patient &gt; Import Clinical Records.</source>
        <translation>Aún no hay entradas. Añada una arriba, o elija Paciente &gt; Importar datos clínicos.</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Ambos ojos</translation>
    </message>
    <message>
        <source>Remove the Entry</source>
        <translation>Quitar la entrada</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The patient&apos;s log keeps what it said.</source>
        <translation>El historial del paciente conserva lo que decía.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Import Clinical Records</source>
        <translation>Importar datos clínicos</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct the table, and import it again.</source>
        <translation>No se ha importado nada. Corrija la tabla e impórtela de nuevo.</translation>
    </message>
    <message>
        <source>Entries added: %L1. Already there: %L2.</source>
        <translation>Entradas añadidas: %L1. Ya existentes: %L2.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Importing the records…</source>
        <translation>Importando los datos clínicos…</translation>
    </message>
</context>
<context>
    <name>CohortDialogs</name>
    <message>
        <source>Acuity</source>
        <translation>Agudeza</translation>
    </message>
    <message>
        <source>at best</source>
        <translation>como mejor</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>como mínimo</translation>
    </message>
    <message>
        <source>at worst, such as 20/200</source>
        <translation>como peor, por ejemplo 20/200</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Entry Criteria</source>
        <translation>Criterios de inclusión</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name of the trial</source>
        <translation>Nombre del ensayo</translation>
    </message>
    <message>
        <source>Date of the protocol</source>
        <translation>Fecha del protocolo</translation>
    </message>
    <message>
        <source>A limit itself is allowed. An empty field sets none.</source>
        <translation>El propio límite se admite. Un campo vacío no fija ninguno.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove these criteria for everyone? The log keeps what they were.</source>
        <translation>¿Eliminar estos criterios para todos? El registro conserva su contenido.</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>Export to Folder…</source>
        <translation>Exportar a una carpeta…</translation>
    </message>
    <message>
        <source>The eyes that are shown (%L1) are written to eyes.csv.</source>
        <translation>Los ojos mostrados (%L1) se escriben en eyes.csv.</translation>
    </message>
    <message>
        <source>Some are out of date, and will have no figures.</source>
        <translation>Algunos están desactualizados y no tendrán cifras.</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Sin nombres, identificadores ni fechas</translation>
    </message>
    <message>
        <source>Exporting the table…</source>
        <translation>Exportando la tabla…</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>La exportación está en %1</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
</context>
<context>
    <name>Drapes</name>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>There is no current forecast. Choose Analysis &gt; Run Forecast.</source>
        <translation>No hay una predicción actual. Elija Análisis &gt; Calcular la predicción.</translation>
    </message>
    <message numerus="yes">
        <source>Probability of atrophy in %n months</source>
        <translation>
            <numerusform>Probabilidad de atrofia en %n mes</numerusform>
            <numerusform>Probabilidad de atrofia en %n meses</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The model was not tested on patients.</source>
        <translation>El modelo no se ha probado en pacientes.</translation>
    </message>
    <message numerus="yes">
        <source>%n months</source>
        <translation>
            <numerusform>%n mes</numerusform>
            <numerusform>%n meses</numerusform>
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
        <translation>Añadir pacientes y visitas</translation>
    </message>
    <message>
        <source>New Trial</source>
        <translation>Nuevo ensayo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Begin the Trial</source>
        <translation>Iniciar el ensayo</translation>
    </message>
    <message>
        <source>New visits of the trial&apos;s patients are added in any case.</source>
        <translation>Las visitas nuevas de los pacientes del ensayo se añaden en todo caso.</translation>
    </message>
    <message>
        <source>Choose the patients.</source>
        <translation>Elija los pacientes.</translation>
    </message>
    <message>
        <source>Enrolling the patients…</source>
        <translation>Incluyendo a los pacientes…</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Some series cannot be read.</source>
        <translation>Algunas series no se pueden evaluar.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Graders</source>
        <translation>Evaluadores</translation>
    </message>
    <message>
        <source>Two or more login names, between commas</source>
        <translation>Dos o más nombres de usuario, separados por comas</translation>
    </message>
    <message>
        <source>Adjudicator</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>more than %1 %</source>
        <translation>más del %1 %</translation>
    </message>
    <message>
        <source>and more than %1 mm²</source>
        <translation>y más de %1 mm²</translation>
    </message>
    <message>
        <source>Adjudicate differences of</source>
        <translation>Arbitrar diferencias de</translation>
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
        <translation>Oscuridad mínima</translation>
    </message>
    <message>
        <source>All of this is frozen, and so are the models %1 and %2. Until the trial is closed, the graders and the adjudicator see nothing of this archive but their tasks.</source>
        <translation>Todo esto queda fijado, igual que los modelos %1 y %2. Hasta que se cierre el ensayo, los evaluadores y el árbitro solo ven sus tareas en este repositorio.</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>In years</source>
        <translation>En años</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <translation>Ambos ojos</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Año-mes-día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Empty while it goes on</source>
        <translation>Vacío mientras continúe</translation>
    </message>
    <message>
        <source>Such as 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>Por ejemplo 20/200, 6/60, 1,0 logMAR, 0,1 decimal, 35 letras, CD, MM, PL o NPL.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>EntryWording</name>
    <message>
        <source>Eligible</source>
        <translation>Elegible</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Not eligible</source>
        <translation>No elegible</translation>
    </message>
    <message>
        <source>below the limit</source>
        <translation>por debajo del límite</translation>
    </message>
    <message>
        <source>above the limit</source>
        <translation>por encima del límite</translation>
    </message>
    <message>
        <source>within grading error of a limit</source>
        <translation>dentro del error de lectura de un límite</translation>
    </message>
    <message>
        <source>too near a limit for an estimated scale</source>
        <translation>demasiado cerca de un límite para una escala estimada</translation>
    </message>
    <message>
        <source>only a lower bound</source>
        <translation>solo una cota inferior</translation>
    </message>
    <message>
        <source>measured over a year ago</source>
        <translation>medido hace más de un año</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>desconocido</translation>
    </message>
</context>
<context>
    <name>Etdrs</name>
    <message>
        <source>The size of the ETDRS grid is an estimate.</source>
        <translation>El tamaño de la rejilla ETDRS es una estimación.</translation>
    </message>
    <message>
        <source>No ETDRS grid without a scale.</source>
        <translation>Sin escala no hay rejilla ETDRS.</translation>
    </message>
    <message>
        <source>No ETDRS grid: the fovea&apos;s place here is not known.</source>
        <translation>Sin rejilla ETDRS: aquí se desconoce la posición de la fóvea.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>Exportar datos</translation>
    </message>
    <message>
        <source>This &amp;patient</source>
        <translation>&amp;Este paciente</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Datos de quién</translation>
    </message>
    <message>
        <source>Which data</source>
        <translation>Qué datos</translation>
    </message>
    <message>
        <source>&amp;Export to Folder…</source>
        <translation>Exportar a una &amp;carpeta…</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Exportar a una carpeta</translation>
    </message>
    <message>
        <source>The export is in %1</source>
        <translation>La exportación está en %1</translation>
    </message>
    <message>
        <source>&amp;All patients</source>
        <translation>&amp;Todos los pacientes</translation>
    </message>
    <message>
        <source>&amp;Measurements, as CSV and JSON</source>
        <translation>&amp;Mediciones, en CSV y JSON</translation>
    </message>
    <message>
        <source>Masks, &amp;lines and maps, as NRRD and PNG</source>
        <translation>Máscaras, &amp;líneas y mapas, en NRRD y PNG</translation>
    </message>
    <message>
        <source>The report and the lines, as &amp;DICOM</source>
        <translation>El informe y las líneas, en &amp;DICOM</translation>
    </message>
    <message>
        <source>&amp;Without names, identifiers and calendar dates</source>
        <translation>&amp;Sin nombres, identificadores ni fechas</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Avance de la exportación</translation>
    </message>
</context>
<context>
    <name>EyeColumns</name>
    <message>
        <source>out of date</source>
        <translation>sin actualizar</translation>
    </message>
    <message>
        <source>%1 of %2 to review</source>
        <translation>%1 de %2 por revisar</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>The figures have to be worked out again.</source>
        <translation>Hay que volver a calcular las cifras.</translation>
    </message>
    <message>
        <source>Simulated eye.</source>
        <translation>Ojo simulado.</translation>
    </message>
    <message>
        <source>Visits that enter no rate: %1.</source>
        <translation>Visitas que no entran en ninguna tasa: %1.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Medido el</translation>
    </message>
    <message>
        <source>Area,
mm²</source>
        <translation>Área,
mm²</translation>
    </message>
    <message>
        <source>Measured growth,
mm² a year</source>
        <translation>Crecimiento medido,
mm² al año</translation>
    </message>
    <message>
        <source>Expected growth,
mm² a year</source>
        <translation>Crecimiento esperado,
mm² al año</translation>
    </message>
    <message>
        <source>%1 months later,
mm²</source>
        <translation>%1 meses después,
mm²</translation>
    </message>
    <message>
        <source>To the fovea,
mm</source>
        <translation>Hasta la fóvea,
mm</translation>
    </message>
    <message>
        <source>Atrophy at
the fovea</source>
        <translation>Atrofia en
la fóvea</translation>
    </message>
    <message>
        <source>DDAF
foci</source>
        <translation>Focos
de DDAF</translation>
    </message>
    <message>
        <source>Largest DDAF,
mm across</source>
        <translation>Mayor DDAF,
diámetro en mm</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Eligibility</source>
        <translation>Elegibilidad</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
</context>
<context>
    <name>EyePages</name>
    <message>
        <source>Appendix: %1</source>
        <translation>Anexo: %1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>The last three columns are the registrations&apos; residuals.</source>
        <translation>Las tres últimas columnas son los residuos de las alineaciones.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>These are the eye&apos;s own measured slopes, with 95 % intervals. The prognosis also weighs how other eyes grow.</source>
        <translation>Son las pendientes medidas de este ojo, con intervalos del 95 %. El pronóstico también pondera cómo crecen otros ojos.</translation>
    </message>
    <message>
        <source>Treatments</source>
        <translation>Tratamientos</translation>
    </message>
    <message>
        <source>Who approved what</source>
        <translation>Quién aprobó qué</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Value (90 % interval)</source>
        <translation>Valor (intervalo del 90 %)</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Rings of growth, by the date of first sight</source>
        <translation>Anillos de crecimiento, por fecha de aparición</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>No se localizó la fóvea.</translation>
    </message>
    <message>
        <source>ETDRS fields, mm²</source>
        <translation>Sectores ETDRS, mm²</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Forecast from the scan of %1</source>
        <translation>Predicción a partir del escaneo: %1</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>No se ha hecho ninguna predicción con las líneas actuales.</translation>
    </message>
    <message>
        <source>%1, %2 months: %3</source>
        <translation>%1, %2 meses: %3</translation>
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
        <translation>%1, aprobada</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, sin aprobar</translation>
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
        <translation>Focos de DDAF</translation>
    </message>
    <message>
        <source>DDAF darkness</source>
        <translation>Oscuridad de la DDAF</translation>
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
        <translation>preservada</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>afectada</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fóvea</translation>
    </message>
    <message>
        <source>not located</source>
        <translation>no localizada</translation>
    </message>
    <message>
        <source>Fovea to DDAF</source>
        <translation>Fóvea a DDAF</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>Aún sin evaluar</translation>
    </message>
    <message>
        <source>Cannot be graded</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>Lesion carried forward from the previous visit</source>
        <translation>Lesión trasladada de la visita anterior</translation>
    </message>
    <message>
        <source>Lesion proposed automatically</source>
        <translation>Lesión propuesta automáticamente</translation>
    </message>
    <message>
        <source>Lesion imported</source>
        <translation>Lesión importada</translation>
    </message>
    <message>
        <source>Lesion corrected by hand</source>
        <translation>Lesión corregida a mano</translation>
    </message>
    <message>
        <source>Not registered</source>
        <translation>Sin alinear</translation>
    </message>
    <message>
        <source>Registered automatically, residual %1 µm</source>
        <translation>Alineada automáticamente, residuo de %1 µm</translation>
    </message>
    <message>
        <source>Registered by landmarks, residual %1 µm</source>
        <translation>Alineada por referencias, residuo de %1 µm</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 meses</translation>
    </message>
    <message>
        <source>depth not to scale</source>
        <translation>profundidad no a escala</translation>
    </message>
    <message>
        <source>B-scan %1 of %2</source>
        <translation>B-scan %1 de %2</translation>
    </message>
    <message>
        <source>B-scan through the fovea, %1</source>
        <translation>B-scan por la fóvea, %1</translation>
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
        <translation>Conjunto, %1 meses</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>What the %1-month model sees in %2</source>
        <translation>Lo que ve el modelo a %1 meses en %2</translation>
    </message>
    <message>
        <source>Each feature&apos;s map, the probability of atrophy from it alone (white is certain), and its Shapley share of the growth.</source>
        <translation>Por característica: su mapa, la probabilidad de atrofia solo por ella (blanco es certeza) y su parte de Shapley del crecimiento.</translation>
    </message>
</context>
<context>
    <name>FindingsBar</name>
    <message>
        <source>Move to the Ot&amp;her Eye</source>
        <translation>Cam&amp;biar al otro ojo</translation>
    </message>
    <message>
        <source>It &amp;Belongs to This Eye</source>
        <translation>Perte&amp;nece a este ojo</translation>
    </message>
    <message>
        <source>Ta&amp;ke Back That It Belongs</source>
        <translation>Des&amp;hacer que pertenece</translation>
    </message>
    <message>
        <source>Move to the other eye</source>
        <translation>Cambiar al otro ojo</translation>
    </message>
    <message>
        <source>It belongs to this eye</source>
        <translation>Pertenece a este ojo</translation>
    </message>
    <message>
        <source>Before the last change: %1</source>
        <translation>Antes del último cambio: %1</translation>
    </message>
    <message>
        <source>The checks find nothing more.</source>
        <translation>Las comprobaciones ya no encuentran nada.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>Comprobando de nuevo…</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>slow</source>
        <comment>growth</comment>
        <translation>lento</translation>
    </message>
    <message>
        <source>typical</source>
        <comment>growth</comment>
        <translation>típico</translation>
    </message>
    <message>
        <source>fast</source>
        <comment>growth</comment>
        <translation>rápido</translation>
    </message>
    <message>
        <source>Growth within the scan: %1, √area %2 mm a year (published: %3).</source>
        <translation>Crecimiento dentro del escaneo: %1, √área %2 mm al año (publicado: %3).</translation>
    </message>
    <message>
        <source>Growth: %1, √area %2 mm a year (published: %3).</source>
        <translation>Crecimiento: %1, √área %2 mm al año (publicado: %3).</translation>
    </message>
    <message>
        <source>Its error is not known.</source>
        <translation>Se desconoce su error.</translation>
    </message>
    <message>
        <source>The model&apos;s errors allow %1 to %2.</source>
        <translation>Los errores del modelo admiten de %1 a %2.</translation>
    </message>
    <message>
        <source>The model predicts no growth in %1 months.</source>
        <translation>El modelo no predice crecimiento en %1 meses.</translation>
    </message>
    <message>
        <source>%1 (%2 %)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months; no feature stands out, and the largest share is that of %4.</source>
        <translation>El modelo añade %1 a la lesión actual (%2) en %3 meses; ninguna característica destaca, y la mayor parte es de %4.</translation>
    </message>
    <message>
        <source>The model adds %1 to today&apos;s %2 in %3 months, driven most by %4.</source>
        <translation>El modelo añade %1 a la lesión actual (%2) en %3 meses, sobre todo por %4.</translation>
    </message>
    <message>
        <source>%1 within the scan</source>
        <translation>%1 dentro del escaneo</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivada</translation>
    </message>
</context>
<context>
    <name>GradingTools</name>
    <message>
        <source>erase</source>
        <translation>borrar</translation>
    </message>
    <message>
        <source>brush</source>
        <translation>pintar</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>contornear</translation>
    </message>
    <message>
        <source>%L1 % dark</source>
        <translation>%L1 % de oscuridad</translation>
    </message>
    <message>
        <source>No patch there is that dark. Press, and drag to the right to take a lighter one. On a large vessel, use Edge.</source>
        <translation>Ahí no hay ninguna zona tan oscura. Pulse y arrastre a la derecha para tomar una más clara. Sobre un vaso grande, use Borde.</translation>
    </message>
    <message>
        <source>grow</source>
        <translation>expandir</translation>
    </message>
    <message>
        <source>remove the blocking line</source>
        <translation>quitar la barrera</translation>
    </message>
    <message>
        <source>No region is there.</source>
        <translation>Ahí no hay ninguna región.</translation>
    </message>
    <message>
        <source>remove the region</source>
        <translation>quitar la región</translation>
    </message>
    <message>
        <source>change the region&apos;s grade</source>
        <translation>reclasificar la región</translation>
    </message>
    <message>
        <source>draw a blocking line</source>
        <translation>trazar una barrera</translation>
    </message>
    <message>
        <source>The picture cannot be judged there, so the fovea stays where it was.</source>
        <translation>Ahí no se puede valorar la imagen, así que la fóvea queda donde estaba.</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>mover la fóvea</translation>
    </message>
    <message>
        <source>move the disc</source>
        <translation>mover la papila</translation>
    </message>
</context>
<context>
    <name>GuideWindow</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>User Guide</source>
        <translation>Guía del usuario</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>No está en esta página</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Simulated eye</source>
        <translation>Ojo simulado</translation>
    </message>
    <message>
        <source>All the patient&apos;s visits</source>
        <translation>Todas las visitas del paciente</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Not in the archive</source>
        <translation>Fuera del repositorio</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclas y ratón</translation>
    </message>
    <message>
        <source>In any view</source>
        <translation>En cualquier vista</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Click, or arrow keys</source>
        <translation>Clic o teclas de flecha</translation>
    </message>
    <message>
        <source>Step through the B-scans</source>
        <translation>Recorrer los B-scans</translation>
    </message>
    <message>
        <source>Wheel over the B-scan</source>
        <translation>Rueda sobre el B-scan</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Ampliar en torno al puntero</translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation>Ctrl y rueda</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Middle button, or Shift and left button</source>
        <translation>Botón central, o Mayús y botón izquierdo</translation>
    </message>
    <message>
        <source>Window and level</source>
        <translation>Ventana y nivel</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Maximise the view</source>
        <translation>Maximizar la vista</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>The View menu</source>
        <translation>El menú Ver</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Take back a gesture before its end</source>
        <translation>Anular un gesto antes de terminarlo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go to the next view</source>
        <translation>Ir a la vista siguiente</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Bring out the keys&apos; pointer; put it away</source>
        <translation>Mostrar el puntero del teclado; ocultarlo</translation>
    </message>
    <message>
        <source>Space; Esc</source>
        <translation>Espacio; Esc</translation>
    </message>
    <message>
        <source>Move that pointer, and pan at the edge</source>
        <translation>Mover ese puntero, y la vista en el borde</translation>
    </message>
    <message>
        <source>Arrow keys; finely with Shift</source>
        <translation>Flechas; con precisión con Mayús</translation>
    </message>
    <message>
        <source>Click with it, or begin and end a drag</source>
        <translation>Hacer clic con él, o empezar y terminar un arrastre</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Barra espaciadora</translation>
    </message>
    <message>
        <source>Open a doubtful place from its sheet</source>
        <translation>Abrir un lugar dudoso desde su hoja</translation>
    </message>
    <message>
        <source>Click, or its number</source>
        <translation>Clic, o su número</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Teclas y ratón</translation>
    </message>
    <message>
        <source>About Retinacast</source>
        <translation>Acerca de Retinacast</translation>
    </message>
    <message>
        <source>Retinacast %1</source>
        <translation>Retinacast %1</translation>
    </message>
    <message>
        <source>Measures and forecasts retinal atrophy in Stargardt disease.

This is research software. It is not a cleared medical device.

Licensed under the Apache License 2.0.</source>
        <translation>Mide y predice la atrofia retiniana en la enfermedad de Stargardt.

Es software de investigación. No es un producto sanitario autorizado.

Con licencia Apache License 2.0.</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>&amp;Guía del usuario (en inglés)</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Teclas y ratón</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Retinacast</source>
        <translation>&amp;Acerca de Retinacast</translation>
    </message>
</context>
<context>
    <name>HistoryFigures</name>
    <message>
        <source>first visit</source>
        <translation>primera visita</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudoso</translation>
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
        <translation>sin alinear</translation>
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
        <translation>esperado en %1 meses</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>fóvea</translation>
    </message>
</context>
<context>
    <name>Identity</name>
    <message>
        <source>Whose Is This?</source>
        <translation>¿De quién es?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The file gives no patient ID. Say whose it is.</source>
        <translation>El archivo no indica el ID del paciente. Indique de quién es.</translation>
    </message>
    <message>
        <source>The archive has this ID with another name, date of birth or spelling. Say whether that is the same person.</source>
        <translation>El repositorio tiene este ID con otro nombre, fecha de nacimiento o grafía. Indique si es la misma persona.</translation>
    </message>
    <message>
        <source>Give this answer for the other series that state the same (%L1)</source>
        <translation>Responder igual para las demás series con los mismos datos (%L1)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Retinacast is next started.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Retinacast.</translation>
    </message>
    <message>
        <source>The translations were made by a language model. No clinician has checked them.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje. Ningún clínico las ha revisado.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Idi&amp;oma (Language)</translation>
    </message>
    <message>
        <source>That of the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
</context>
<context>
    <name>LeadingFigures</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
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
        <translation>%1 Ese B-scan queda como un hueco.</translation>
    </message>
    <message>
        <source>%1 The row is left out.</source>
        <translation>%1 Se omite la fila.</translation>
    </message>
    <message>
        <source>%1 has no measured visit, and gets no report.</source>
        <translation>%1 no tiene ninguna visita medida y no recibe informe.</translation>
    </message>
    <message>
        <source>%1 mm² may or may not be DDAF; a grader should decide.</source>
        <translation>No está claro si %1 mm² son DDAF; debe decidirlo un evaluador.</translation>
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
        <translation>%1, %2: Se omite la visita. %3</translation>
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
        <translation>No se pudo escribir un objeto DICOM (%1).</translation>
    </message>
    <message>
        <source>A patient needs an identifier.</source>
        <translation>Un paciente necesita un identificador.</translation>
    </message>
    <message>
        <source>A picture cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>Una imagen no puede tener píxeles de %1 µm; indique su tamaño en micrómetros.</translation>
    </message>
    <message>
        <source>A rate needs two visits.</source>
        <translation>Una tasa requiere dos visitas.</translation>
    </message>
    <message>
        <source>A report needs the scan&apos;s layers; find them first.</source>
        <translation>Un informe requiere las capas del escaneo; detéctelas antes.</translation>
    </message>
    <message>
        <source>A scale is unknown.</source>
        <translation>Se desconoce una escala.</translation>
    </message>
    <message>
        <source>A stored result is cut short.</source>
        <translation>Un resultado guardado está truncado.</translation>
    </message>
    <message>
        <source>A visit lacks the measured picture that is needed.</source>
        <translation>A una visita le falta la imagen medida necesaria.</translation>
    </message>
    <message>
        <source>Added the patient.</source>
        <translation>Añadió el paciente.</translation>
    </message>
    <message>
        <source>Another patient has the identifier %1.</source>
        <translation>Otro paciente tiene el identificador %1.</translation>
    </message>
    <message>
        <source>Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF.</source>
        <translation>Aprobó la lesión, con %1 mm² de DDAF y %2 mm² de QDAF.</translation>
    </message>
    <message>
        <source>Approved the lines, with %1 mm² of EZ loss and %2 mm² of RPE loss.</source>
        <translation>Aprobó las líneas, con %1 mm² de pérdida de EZ y %2 mm² de pérdida de EPR.</translation>
    </message>
    <message>
        <source>Approved the registration.</source>
        <translation>Aprobó la alineación.</translation>
    </message>
    <message>
        <source>At its pixel size the fundus picture is %1 mm across, but only %2 to %3 mm can be used. Check the pixel size.</source>
        <translation>Con ese tamaño de píxel, la imagen de fondo de ojo abarca %1 mm, pero solo sirven de %2 a %3 mm. Revise el tamaño de píxel.</translation>
    </message>
    <message>
        <source>At its spacing the scan is over %1 mm across. Check the spacing.</source>
        <translation>Con ese espaciado, el escaneo abarca más de %1 mm. Revise el espaciado.</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this machine or this build has no usable GPU.</source>
        <translation>Se pidió CUDA, pero este equipo o esta compilación no tiene una GPU utilizable.</translation>
    </message>
    <message>
        <source>Changed the date of series %1 from %2 to %3.</source>
        <translation>Cambió la fecha de la serie %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>Changed the eye of series %1 from %2 to %3.</source>
        <translation>Cambió el ojo de la serie %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>Changed the patient from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Cambió el paciente de «%1» a «%2».</translation>
    </message>
    <message>
        <source>Chose series %1 for the analysis.</source>
        <translation>Eligió la serie %1 para el análisis.</translation>
    </message>
    <message>
        <source>Confirmed that files with other personal details are this patient&apos;s.</source>
        <translation>Confirmó que unos archivos con otros datos personales son de este paciente.</translation>
    </message>
    <message>
        <source>Corrected the lesion.</source>
        <translation>Corrigió la lesión.</translation>
    </message>
    <message>
        <source>Corrected the lines.</source>
        <translation>Corrigió las líneas.</translation>
    </message>
    <message>
        <source>DICOM cannot hold an identifier with a backslash, a control character or over %1 characters. Change the patient&apos;s identifier.</source>
        <translation>DICOM no admite un identificador con barra invertida, un carácter de control o más de %1 caracteres. Cambie el identificador del paciente.</translation>
    </message>
    <message>
        <source>DICOM objects go into the patient&apos;s study, so they cannot be de-identified.</source>
        <translation>Los objetos DICOM van al estudio del paciente, así que no se pueden seudonimizar.</translation>
    </message>
    <message>
        <source>Deleted a patient.</source>
        <translation>Eliminó un paciente.</translation>
    </message>
    <message>
        <source>Entries are missing from the log.</source>
        <translation>Faltan entradas en el historial.</translation>
    </message>
    <message>
        <source>Exported data.</source>
        <translation>Exportó datos.</translation>
    </message>
    <message>
        <source>Exported de-identified data.</source>
        <translation>Exportó datos seudonimizados.</translation>
    </message>
    <message>
        <source>Fewer than three pairs cannot check each other. Add more; six or more are best.</source>
        <translation>Menos de tres pares no pueden comprobarse entre sí. Añada más; lo mejor son seis o más.</translation>
    </message>
    <message>
        <source>Gave series %1 a visit of its own.</source>
        <translation>Dio a la serie %1 una visita propia.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lesion.</source>
        <translation>Descartó las correcciones de la lesión.</translation>
    </message>
    <message>
        <source>Gave up the corrections of the lines.</source>
        <translation>Descartó las correcciones de las líneas.</translation>
    </message>
    <message>
        <source>Gave up the placed landmarks.</source>
        <translation>Descartó las referencias colocadas.</translation>
    </message>
    <message>
        <source>Had the FAF registered.</source>
        <translation>Hizo alinear la FAF.</translation>
    </message>
    <message>
        <source>Had the lesion proposed.</source>
        <translation>Hizo proponer la lesión.</translation>
    </message>
    <message>
        <source>Had the lines found.</source>
        <translation>Hizo detectar las líneas.</translation>
    </message>
    <message>
        <source>Imported a picture as series %1.</source>
        <translation>Importó una imagen como serie %1.</translation>
    </message>
    <message>
        <source>Imported a scan as series %1.</source>
        <translation>Importó un escaneo como serie %1.</translation>
    </message>
    <message>
        <source>It cannot follow the visit of %1. %2</source>
        <translation>No puede seguir a la visita del %1. %2</translation>
    </message>
    <message>
        <source>It could not be analysed.</source>
        <translation>No se pudo analizar.</translation>
    </message>
    <message>
        <source>It has neither a scan nor a FAF.</source>
        <translation>No tiene escaneo ni FAF.</translation>
    </message>
    <message>
        <source>It has no FAF, and so no DDAF.</source>
        <translation>No tiene FAF, y por tanto tampoco DDAF.</translation>
    </message>
    <message>
        <source>It has no raster and no FAF with a scale in which to measure an area.</source>
        <translation>No tiene ninguna trama ni FAF con escala en la que medir un área.</translation>
    </message>
    <message>
        <source>It has no scan, and no picture that is known to be a FAF.</source>
        <translation>No tiene escaneo ni ninguna imagen que conste como FAF.</translation>
    </message>
    <message>
        <source>It has not been analysed yet.</source>
        <translation>Aún no se ha analizado.</translation>
    </message>
    <message>
        <source>It is in no pair of an approved scan and an approved FAF %1 months later, give or take %2 days.</source>
        <translation>No está en ningún par de escaneo aprobado y FAF aprobada %1 meses después, ± %2 días.</translation>
    </message>
    <message>
        <source>It is marked as ungradable.</source>
        <translation>Está marcada como no evaluable.</translation>
    </message>
    <message>
        <source>It is not approved.</source>
        <translation>No está aprobada.</translation>
    </message>
    <message>
        <source>It is not known whether this is a right or a left eye.</source>
        <translation>No se sabe si es un ojo derecho o izquierdo.</translation>
    </message>
    <message>
        <source>It is ungradable.</source>
        <translation>No es evaluable.</translation>
    </message>
    <message>
        <source>It was changed while the cohort was being read.</source>
        <translation>Cambió mientras se leía la cohorte.</translation>
    </message>
    <message>
        <source>Its FAF is not registered to its scan.</source>
        <translation>Su FAF no está alineada con su escaneo.</translation>
    </message>
    <message>
        <source>Its eye or its date is unknown.</source>
        <translation>Se desconoce su ojo o su fecha.</translation>
    </message>
    <message>
        <source>Its lines are not written as DICOM, which needs a raster with a scale, an eye and a date.</source>
        <translation>Sus líneas no se escriben en DICOM, que requiere una trama con escala, ojo y fecha.</translation>
    </message>
    <message>
        <source>Its scale is nominal. scan.dcm says so only in a comment, and viewers will take it as measured.</source>
        <translation>Su escala es nominal. scan.dcm solo lo dice en un comentario, y los visores la tomarán por medida.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of another visit.</source>
        <translation>Su escaneo es el mismo que el de otra visita.</translation>
    </message>
    <message>
        <source>Its scan is the same as that of line %1.</source>
        <translation>Su escaneo es el mismo que el de la línea %1.</translation>
    </message>
    <message>
        <source>Landmark %1 lies %2 µm from where the others put it.</source>
        <translation>La referencia %1 está a %2 µm de donde la sitúan las demás.</translation>
    </message>
    <message>
        <source>Line %1 has other files for this eye and date.</source>
        <translation>La línea %1 tiene otros archivos para este ojo y fecha.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable.</source>
        <translation>Marcó la visita como no evaluable.</translation>
    </message>
    <message>
        <source>Marked the visit as ungradable: %1</source>
        <translation>Marcó la visita como no evaluable: %1</translation>
    </message>
    <message>
        <source>Moved series %1 here from another patient.</source>
        <translation>Movió aquí la serie %1 desde otro paciente.</translation>
    </message>
    <message>
        <source>Moved series %1 to another patient.</source>
        <translation>Movió la serie %1 a otro paciente.</translation>
    </message>
    <message>
        <source>No B-scan of the scan can be graded.</source>
        <translation>Ningún B-scan de la OCT es evaluable.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU with a suitable driver was found, so the networks run on the CPU.</source>
        <translation>No se encontró ninguna GPU NVIDIA con un controlador adecuado, así que las redes se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>No retina was found in these pictures, so they are not measured. They may not be B-scans.</source>
        <translation>No se encontró retina en estas imágenes, así que no se miden. Puede que no sean B-scans.</translation>
    </message>
    <message>
        <source>No visit has a lesion large enough for a rate.</source>
        <translation>Ninguna visita tiene una lesión lo bastante grande para una tasa.</translation>
    </message>
    <message>
        <source>No visit of the patient can be reported. Of the first: %1</source>
        <translation>No se puede informar de ninguna visita del paciente. Sobre la primera: %1</translation>
    </message>
    <message>
        <source>None of its follow-ups can be used.</source>
        <translation>No se puede usar ninguno de sus seguimientos.</translation>
    </message>
    <message>
        <source>None of the corrected scans has a line to learn from.</source>
        <translation>Ninguno de los escaneos corregidos tiene una línea de la que aprender.</translation>
    </message>
    <message>
        <source>Part of the FAF is too dark to judge.</source>
        <translation>Parte de la FAF es demasiado oscura para valorarla.</translation>
    </message>
    <message>
        <source>Part of the lesion is doubtful.</source>
        <translation>Parte de la lesión es dudosa.</translation>
    </message>
    <message>
        <source>Patient %1 is left out of the DICOM export. %2</source>
        <translation>El paciente %1 se omite en la exportación DICOM. %2</translation>
    </message>
    <message>
        <source>Patient %1 was changed during the export. Export again.</source>
        <translation>El paciente %1 cambió durante la exportación. Exporte de nuevo.</translation>
    </message>
    <message>
        <source>Patient %1, eye %2, visit of %3: %4</source>
        <translation>Paciente %1, ojo %2, visita del %3: %4</translation>
    </message>
    <message>
        <source>Placed the landmarks.</source>
        <translation>Colocó las referencias.</translation>
    </message>
    <message>
        <source>Printed a report.</source>
        <translation>Imprimió un informe.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing; the installation is incomplete.</source>
        <translation>Falta el controlador SQLite de Qt; la instalación está incompleta.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>Regions count as DDAF only from %1 % darkness, and as QDAF from %2 %.</source>
        <translation>Las zonas cuentan como DDAF solo a partir del %1 % de oscuridad, y como QDAF a partir del %2 %.</translation>
    </message>
    <message>
        <source>Removed an original file of series %1, since it also held a deleted patient. The series stays.</source>
        <translation>Quitó un archivo original de la serie %1, porque también contenía a un paciente eliminado. La serie se conserva.</translation>
    </message>
    <message>
        <source>Replaced damaged files of series %1.</source>
        <translation>Se sustituyeron los archivos dañados de la serie %1.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lesion.</source>
        <translation>Se restauró una versión anterior de la lesión.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the lines.</source>
        <translation>Se restauró una versión anterior de las líneas.</translation>
    </message>
    <message>
        <source>Restored an earlier version of the registration.</source>
        <translation>Se restauró una versión anterior de la alineación.</translation>
    </message>
    <message>
        <source>Restored the archive from a backup.</source>
        <translation>Restauró el repositorio desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Series %1 is a picture, not a scan.</source>
        <translation>La serie %1 es una imagen, no un escaneo.</translation>
    </message>
    <message>
        <source>Series %1 is a scan, not a picture.</source>
        <translation>La serie %1 es un escaneo, no una imagen.</translation>
    </message>
    <message>
        <source>Set the pixels of series %1 to %2 × %3 µm.</source>
        <translation>Fijó los píxeles de la serie %1 en %2 × %3 µm.</translation>
    </message>
    <message>
        <source>Set the spacing of series %1 to %2, %3 and %4 µm.</source>
        <translation>Fijó el espaciado de la serie %1 en %2; %3 y %4 µm.</translation>
    </message>
    <message>
        <source>Set this eye&apos;s least darkness to %1 % for DDAF and %2 % for QDAF.</source>
        <translation>Oscuridad mínima de este ojo fijada en el %1 % para DDAF y el %2 % para QDAF.</translation>
    </message>
    <message>
        <source>Some lines are doubtful.</source>
        <translation>Algunas líneas son dudosas.</translation>
    </message>
    <message>
        <source>Someone else has changed this patient meanwhile, so your change was not saved.</source>
        <translation>Otra persona cambió este paciente entretanto, así que su cambio no se guardó.</translation>
    </message>
    <message>
        <source>Someone else has changed this visit meanwhile, so your change was not saved.</source>
        <translation>Otra persona cambió esta visita entretanto, así que su cambio no se guardó.</translation>
    </message>
    <message>
        <source>Switched off this eye&apos;s least darkness for lesions.</source>
        <translation>Oscuridad mínima de las lesiones de este ojo desactivada.</translation>
    </message>
    <message>
        <source>The %1-month model is damaged: its answer is not a finite number.</source>
        <translation>El modelo a %1 meses está dañado: su respuesta no es un número finito.</translation>
    </message>
    <message>
        <source>The B-scans are %1 µm apart, and a forecast needs at most %2 µm.</source>
        <translation>Los B-scans distan %1 µm, y una predicción admite como máximo %2 µm.</translation>
    </message>
    <message>
        <source>The FAF could not be graded.</source>
        <translation>No se pudo evaluar la FAF.</translation>
    </message>
    <message>
        <source>The FAF could not be registered.</source>
        <translation>No se pudo alinear la FAF.</translation>
    </message>
    <message>
        <source>The FAF has no scale, so it is neither registered nor measured. Give the size of its pixels.</source>
        <translation>La FAF no tiene escala, así que no se alinea ni se mide. Indique el tamaño de sus píxeles.</translation>
    </message>
    <message>
        <source>The FAF is not registered to the scan, so no forecast uses it. %1</source>
        <translation>La FAF no está alineada con la OCT, así que ninguna predicción la usa. %1</translation>
    </message>
    <message>
        <source>The FAF picture does not belong to the scan. %1</source>
        <translation>La imagen FAF no corresponde al escaneo. %1</translation>
    </message>
    <message>
        <source>The FAF shows none of the scanned area.</source>
        <translation>La FAF no muestra nada del área escaneada.</translation>
    </message>
    <message>
        <source>The FAF was taken %1 days from the scan, so no forecast uses it.</source>
        <translation>La FAF dista %1 días del escaneo, así que ninguna predicción la usa.</translation>
    </message>
    <message>
        <source>The FAF&apos;s lesion has not been approved by a grader.</source>
        <translation>Ningún evaluador ha aprobado la lesión de la FAF.</translation>
    </message>
    <message>
        <source>The FAF&apos;s registration has not been approved by a grader.</source>
        <translation>Ningún evaluador ha aprobado la alineación de la FAF.</translation>
    </message>
    <message>
        <source>The GPU failed, so the networks run on the CPU. It reported: %1</source>
        <translation>La GPU falló, así que las redes se ejecutan en la CPU. Su mensaje fue: %1</translation>
    </message>
    <message>
        <source>The GPU has too little free memory, so the networks run on the CPU.</source>
        <translation>La GPU tiene muy poca memoria libre, así que las redes se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>The analysis broke off (%1).</source>
        <translation>El análisis se interrumpió (%1).</translation>
    </message>
    <message>
        <source>The analysis failed.</source>
        <translation>El análisis falló.</translation>
    </message>
    <message>
        <source>The archive has no series %1.</source>
        <translation>El repositorio no tiene la serie %1.</translation>
    </message>
    <message>
        <source>The archive is damaged: it holds the unknown word &quot;%1&quot;.</source>
        <translation>El repositorio está dañado: contiene la palabra desconocida «%1».</translation>
    </message>
    <message>
        <source>The archive knows the identifier %1 with another name, birth date or spelling.</source>
        <translation>El repositorio conoce el identificador %1 con otro nombre, fecha de nacimiento o grafía.</translation>
    </message>
    <message>
        <source>The clinic&apos;s name may have up to %1 characters, and the comment up to %2.</source>
        <translation>El nombre del centro puede tener hasta %1 caracteres, y el comentario hasta %2.</translation>
    </message>
    <message>
        <source>The corrections were not kept, because that day&apos;s visit analyses other series.</source>
        <translation>Las correcciones no se guardaron porque la visita de ese día analiza otras series.</translation>
    </message>
    <message>
        <source>The database is damaged (%1).</source>
        <translation>La base de datos está dañada (%1).</translation>
    </message>
    <message>
        <source>The database&apos;s table %1 refers to something that is gone.</source>
        <translation>La tabla %1 de la base de datos remite a algo que ya no existe.</translation>
    </message>
    <message>
        <source>The date is unknown.</source>
        <translation>Se desconoce la fecha.</translation>
    </message>
    <message>
        <source>The eye is unknown.</source>
        <translation>Se desconoce el ojo.</translation>
    </message>
    <message>
        <source>The fixed point lies far outside any picture.</source>
        <translation>El punto fijo queda muy lejos de cualquier imagen.</translation>
    </message>
    <message>
        <source>The fovea is estimated from the FAF alone, so the figures about it are less sure.</source>
        <translation>La fóvea se estima solo a partir de la FAF, así que sus cifras son menos seguras.</translation>
    </message>
    <message>
        <source>The fundus picture has no scale. Give the size of its pixels.</source>
        <translation>La imagen de fondo de ojo no tiene escala. Indique el tamaño de sus píxeles.</translation>
    </message>
    <message>
        <source>The landmarks contradict each other. Move or delete the pair with the largest error.</source>
        <translation>Las referencias se contradicen. Mueva o elimine el par con el mayor error.</translation>
    </message>
    <message>
        <source>The landmarks lie almost on one line. Add some well to the side of it.</source>
        <translation>Las referencias están casi en línea recta. Añada algunas bien apartadas de ella.</translation>
    </message>
    <message>
        <source>The landmarks lie too close together to fix the rest of the picture. Add some far from them.</source>
        <translation>Las referencias están demasiado juntas para fijar el resto de la imagen. Añada algunas lejos de ellas.</translation>
    </message>
    <message>
        <source>The landmarks would mirror the picture. Check that both pictures show the same eye and that no pairs are swapped.</source>
        <translation>Las referencias reflejarían la imagen. Compruebe que ambas imágenes muestran el mismo ojo y que no hay pares intercambiados.</translation>
    </message>
    <message>
        <source>The landmarks would shrink or stretch the picture more than two pictures of one eye can differ. Check the pairs and the pixel size.</source>
        <translation>Las referencias encogerían o estirarían la imagen más de lo que pueden diferir dos imágenes de un ojo. Revise los pares y el tamaño de píxel.</translation>
    </message>
    <message>
        <source>The landmarks would turn the picture by more than %1°. Check that no pairs are swapped.</source>
        <translation>Las referencias girarían la imagen más de %1°. Compruebe que no hay pares intercambiados.</translation>
    </message>
    <message>
        <source>The lesion is new at the latest visit, so it has no rate yet.</source>
        <translation>La lesión es nueva en la última visita, así que aún no tiene tasa.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share.</source>
        <translation>La lesión rebasa el área común de las visitas.</translation>
    </message>
    <message>
        <source>The mask has %1 × %2 pixels, but the FAF has %3 × %4.</source>
        <translation>La máscara tiene %1 × %2 píxeles, pero la FAF tiene %3 × %4.</translation>
    </message>
    <message>
        <source>The middle of the scan has no Bruch&apos;s membrane, as in a scan of the optic disc.</source>
        <translation>El centro del escaneo no tiene membrana de Bruch, como en un escaneo de la papila.</translation>
    </message>
    <message>
        <source>The moving point lies outside its picture of %1 × %2 pixels.</source>
        <translation>El punto móvil queda fuera de su imagen de %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>The outer lines are doubtful or missing in %1 % of the scan, so loss is not measured.</source>
        <translation>Las líneas externas son dudosas o faltan en el %1 % de la OCT, así que no se mide la pérdida.</translation>
    </message>
    <message>
        <source>The patient has no visit.</source>
        <translation>El paciente no tiene ninguna visita.</translation>
    </message>
    <message>
        <source>The patient is deleted, but traces remain until the archive is next opened. %1</source>
        <translation>El paciente está eliminado, pero quedan rastros hasta que se vuelva a abrir el repositorio. %1</translation>
    </message>
    <message>
        <source>The patient is no longer in the archive.</source>
        <translation>El paciente ya no está en el repositorio.</translation>
    </message>
    <message>
        <source>The picture does not look like blue autofluorescence, so it is not graded.</source>
        <translation>La imagen no parece de autofluorescencia azul, así que no se evalúa.</translation>
    </message>
    <message>
        <source>The picture is no mask: it has more than three greys. Mark DDAF in white and QDAF in mid-grey, on black.</source>
        <translation>La imagen no es una máscara: tiene más de tres grises. Marque la DDAF en blanco y la QDAF en gris medio, sobre negro.</translation>
    </message>
    <message>
        <source>The picture is not blue autofluorescence, by its file&apos;s own account.</source>
        <translation>Según su propio archivo, la imagen no es autofluorescencia azul.</translation>
    </message>
    <message>
        <source>The picture is too blurred to be graded.</source>
        <translation>La imagen está demasiado borrosa para evaluarla.</translation>
    </message>
    <message>
        <source>The picture is too dark or too noisy to be graded.</source>
        <translation>La imagen es demasiado oscura o ruidosa para evaluarla.</translation>
    </message>
    <message>
        <source>The pictures share too few clear vessel branchings to be sure of the fit. Place landmarks by hand.</source>
        <translation>Las imágenes comparten muy pocas bifurcaciones vasculares claras para asegurar el ajuste. Coloque referencias a mano.</translation>
    </message>
    <message>
        <source>The pictures were not registered. %1</source>
        <translation>Las imágenes no se alinearon. %1</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>No se pudo usar la impresora.</translation>
    </message>
    <message>
        <source>The retina is lifted, as by fluid or a scar, so loss cannot be measured.</source>
        <translation>La retina está elevada, como por líquido o una cicatriz, así que no puede medirse la pérdida.</translation>
    </message>
    <message>
        <source>The retina is swollen to over %1 µm, as by oedema or fluid, so loss cannot be measured.</source>
        <translation>La retina está engrosada a más de %1 µm, como por edema o líquido, así que no puede medirse la pérdida.</translation>
    </message>
    <message>
        <source>The retina&apos;s layers were found in only %1 % of the scan, and a forecast needs half.</source>
        <translation>Las capas de la retina solo se detectaron en el %1 % del escaneo, y una predicción requiere la mitad.</translation>
    </message>
    <message>
        <source>The scan could not be measured.</source>
        <translation>No se pudo medir la OCT.</translation>
    </message>
    <message>
        <source>The scan has %1 B-scans, and a forecast needs at least %2.</source>
        <translation>El escaneo tiene %1 B-scans, y una predicción requiere al menos %2.</translation>
    </message>
    <message>
        <source>The scan has no localizer and is no raster with a scale, so no picture can be registered to it.</source>
        <translation>El escaneo no tiene localizador ni es una trama con escala, así que no se puede alinear ninguna imagen con él.</translation>
    </message>
    <message>
        <source>The scan is %1 mm across, and a forecast needs at least %2 mm.</source>
        <translation>El escaneo abarca %1 mm, y una predicción requiere al menos %2 mm.</translation>
    </message>
    <message>
        <source>The scan is not a raster of parallel B-scans, so it has no en face view.</source>
        <translation>El escaneo no es una trama de B-scans paralelos, así que no tiene vista en face.</translation>
    </message>
    <message>
        <source>The scan is unlike those that the model was trained on: its %1 map has a median of %2, outside %3 to %4.</source>
        <translation>El escaneo no se parece a los del entrenamiento del modelo: su mapa «%1» tiene una mediana de %2, fuera del rango de %3 a %4.</translation>
    </message>
    <message>
        <source>The scan&apos;s spacing is unknown.</source>
        <translation>Se desconoce el espaciado del escaneo.</translation>
    </message>
    <message>
        <source>The series has no patient identifier.</source>
        <translation>La serie no tiene identificador de paciente.</translation>
    </message>
    <message>
        <source>The series is of %1, and the visit of %2.</source>
        <translation>La serie es de %1 y la visita, de %2.</translation>
    </message>
    <message>
        <source>The series is of another patient than the visit.</source>
        <translation>La serie y la visita son de pacientes distintos.</translation>
    </message>
    <message>
        <source>The series was taken %1 days from the visit, so it is a visit of its own.</source>
        <translation>La serie dista %1 días de la visita, así que es una visita aparte.</translation>
    </message>
    <message>
        <source>The slab %1 has no feature &quot;%2&quot;.</source>
        <translation>La franja %1 no tiene la característica «%2».</translation>
    </message>
    <message>
        <source>The slab %1 has none of the chosen features.</source>
        <translation>La franja %1 no tiene ninguna de las características elegidas.</translation>
    </message>
    <message>
        <source>The two visits do not both have a measured DDAF or RPE loss.</source>
        <translation>No en ambas visitas se ha medido la DDAF o la pérdida de EPR.</translation>
    </message>
    <message>
        <source>The vessels of the two pictures could not be matched. Check that both show the same eye and that the pixel size is right, or place landmarks by hand.</source>
        <translation>No se pudieron emparejar los vasos de las dos imágenes. Compruebe que ambas muestran el mismo ojo y que el tamaño de píxel es correcto, o coloque referencias a mano.</translation>
    </message>
    <message>
        <source>The vessels of the visits could not be matched. Check that they show one eye.</source>
        <translation>No se pudieron emparejar los vasos de las visitas. Compruebe que muestran el mismo ojo.</translation>
    </message>
    <message>
        <source>does not allow this to %1, who is not admitted as staff or lacks a right (%2).</source>
        <translation>no se lo permite a %1, que no está admitido como personal o carece de un permiso (%2).</translation>
    </message>
    <message>
        <source>is missing or damaged; import its original again, or replace it with the file of that name from a backup.</source>
        <translation>falta o está dañado; importe de nuevo su original o sustitúyalo por el archivo del mismo nombre de una copia de seguridad.</translation>
    </message>
    <message>
        <source>is named as angiography, whose pixels show flow; it can be viewed, but is not measured.</source>
        <translation>figura como angiografía, cuyos píxeles muestran el flujo; se puede ver, pero no se mide.</translation>
    </message>
    <message>
        <source>is the index of a DICOM disc, and %1 of the files that it lists are not with it; copy the whole disc.</source>
        <translation>es el índice de un disco DICOM, y faltan %1 de los archivos que enumera; copie el disco entero.</translation>
    </message>
    <message>
        <source>keeps its patient&apos;s details encrypted, so you must say whose it is.</source>
        <translation>guarda cifrados los datos del paciente, así que debe indicar de quién es.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>states a scale that looks like a converter&apos;s default, so its areas are estimates; give the device&apos;s scale if you have it.</source>
        <translation>indica una escala que parece el valor predeterminado de un conversor, por lo que sus áreas son estimaciones; indique la escala del equipo si la conoce.</translation>
    </message>
    <message>
        <source>treatment %1</source>
        <translation>tratamiento %1</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>variante %1</translation>
    </message>
    <message>
        <source>was not attached: its picture has no scale, or is not the FAF that its visit analyses. Mend that, or run `batch` if a scan can give the scale, and import again.</source>
        <translation>no se adjuntó: su imagen no tiene escala o no es la FAF analizada. Corríjalo, o ejecute `batch` si una exploración puede dar la escala, e importe de nuevo.</translation>
    </message>
    <message>
        <source>would pass the limit of 4 GiB for what is unpacked at once; unpack it yourself.</source>
        <translation>superaría el límite de 4 GiB descomprimidos a la vez; descomprímalo usted.</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>The visit has no measured lesion.</source>
        <translation>La visita no tiene ninguna lesión medida.</translation>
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
        <translation>%1 (nombre sin verificar)</translation>
    </message>
    <message>
        <source>%1 Reason for the change: %2</source>
        <translation>%1 Motivo del cambio: %2</translation>
    </message>
    <message>
        <source>%1 broke off the connection; try again, and if that lasts, ask its administrator whether the AE title %2 may do this.</source>
        <translation>%1 cortó la conexión; reinténtelo y, si persiste, pregunte a su administrador si el título AE %2 tiene permiso.</translation>
    </message>
    <message>
        <source>%1 cannot be reached; check its host and port, and that it is running.</source>
        <translation>No se puede conectar con %1; compruebe su host, su puerto y que esté en marcha.</translation>
    </message>
    <message>
        <source>%1 could not be matched to the other visits.</source>
        <translation>%1 no se pudo alinear con las demás visitas.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 no respondió en %2 s.</translation>
    </message>
    <message>
        <source>%1 did not hand over all that it lists (status %2).</source>
        <translation>%1 no entregó todo lo que enumera (estado %2).</translation>
    </message>
    <message>
        <source>%1 did not take the call; check its port, and whether it expects TLS or a certificate of ours.</source>
        <translation>%1 no aceptó la conexión; compruebe su puerto y si espera TLS o un certificado nuestro.</translation>
    </message>
    <message>
        <source>%1 does not match another visit&apos;s. One of them may be of another eye.</source>
        <translation>%1 no coincide con la de otra visita. Una de ellas puede ser de otro ojo.</translation>
    </message>
    <message>
        <source>%1 does not match the eye&apos;s other visits, and is left out. It may be poor, wrongly scaled or of another eye.</source>
        <translation>%1 no coincide con las demás visitas del ojo y se excluye. Puede ser deficiente, tener mal la escala o ser de otro ojo.</translation>
    </message>
    <message>
        <source>%1 does not offer %2 to the AE title %3.</source>
        <translation>%1 no ofrece %2 al título AE %3.</translation>
    </message>
    <message>
        <source>%1 gave an answer that DICOM does not allow.</source>
        <translation>%1 dio una respuesta que DICOM no permite.</translation>
    </message>
    <message>
        <source>%1 grades in the trial %2, and until it is closed may see only their own tasks.</source>
        <translation>%1 evalúa en el ensayo %2 y solo puede ver sus propias tareas hasta que se cierre.</translation>
    </message>
    <message>
        <source>%1 has its disc on the wrong side. It may be of the other eye, or mirrored.</source>
        <translation>%1 tiene la papila en el lado equivocado. Puede ser del otro ojo o estar reflejada.</translation>
    </message>
    <message>
        <source>%1 has jumped by %2 mm² since %3, more than growth and grading noise explain.</source>
        <translation>%1 ha saltado %2 mm² desde el %3, más de lo que explican el crecimiento y el ruido de lectura.</translation>
    </message>
    <message>
        <source>%1 has more than %2 matches; narrow the search.</source>
        <translation>%1 tiene más de %2 resultados; acote la búsqueda.</translation>
    </message>
    <message>
        <source>%1 has no study of the eyes for the identifier %2.</source>
        <translation>%1 no tiene ningún estudio ocular con el identificador %2.</translation>
    </message>
    <message>
        <source>%1 has no such study for the identifier %2.</source>
        <translation>%1 no tiene ese estudio con el identificador %2.</translation>
    </message>
    <message>
        <source>%1 has shrunk by %2 mm² since %3.</source>
        <translation>%1 ha disminuido %2 mm² desde el %3.</translation>
    </message>
    <message>
        <source>%1 has this report already, in the study of %2.</source>
        <translation>%1 ya tiene este informe, en el estudio del %2.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>El %1 es anterior al nacimiento del paciente.</translation>
    </message>
    <message>
        <source>%1 is busy; try again later.</source>
        <translation>%1 está ocupado; reinténtelo más tarde.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>El %1 está en el futuro.</translation>
    </message>
    <message>
        <source>%1 is left out: it does not match this eye, and has its disc on the wrong side.</source>
        <translation>%1 se excluye: no coincide con este ojo y tiene la papila en el lado equivocado.</translation>
    </message>
    <message>
        <source>%1 is too long ago.</source>
        <translation>El %1 es demasiado antiguo.</translation>
    </message>
    <message>
        <source>%1 keeps sending objects that were not asked for.</source>
        <translation>%1 no deja de enviar objetos que no se pidieron.</translation>
    </message>
    <message>
        <source>%1 leads the trial and sees all of it, so cannot grade or adjudicate.</source>
        <translation>%1 dirige el ensayo y lo ve entero, así que no puede evaluar ni arbitrar.</translation>
    </message>
    <message>
        <source>%1 mm² that were DDAF on %2 are not outlined here.</source>
        <translation>%1 mm² que eran DDAF el %2 no están delimitados aquí.</translation>
    </message>
    <message>
        <source>%1 refused the call, because its AE title is another.</source>
        <translation>%1 rechazó la conexión, porque su título AE es otro.</translation>
    </message>
    <message>
        <source>%1 refused the call; its administrator must allow the AE title %2.</source>
        <translation>%1 rechazó la conexión; su administrador debe permitir el título AE %2.</translation>
    </message>
    <message>
        <source>%1 refused the search, or cut it short (status %2).</source>
        <translation>%1 rechazó o interrumpió la búsqueda (estado %2).</translation>
    </message>
    <message>
        <source>%1 refused to store it (status %2).</source>
        <translation>%1 rechazó el almacenamiento (estado %2).</translation>
    </message>
    <message>
        <source>%1 sent an object of more than %2 MiB, which is the limit.</source>
        <translation>%1 envió un objeto que supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 sent an object that is damaged or of another patient or study, which was refused.</source>
        <translation>%1 envió un objeto dañado, o de otro paciente o estudio, que se rechazó.</translation>
    </message>
    <message>
        <source>%1 sent nothing (status %2); its administrator must enter the AE title %3 with this computer&apos;s address and port %4.</source>
        <translation>%1 no envió nada (estado %2); su administrador debe registrar el título AE %3 con la dirección de este equipo y el puerto %4.</translation>
    </message>
    <message>
        <source>%1 shows the patient&apos;s other eye, by its vessels, and is left out.</source>
        <translation>%1 muestra el otro ojo del paciente, según sus vasos, y se excluye.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2, %3</source>
        <translation>del %1 al %2, %3</translation>
    </message>
    <message>
        <source>%1 would grow steadily if this visit and that of %2 changed places. Check the dates and outlines.</source>
        <translation>%1 crecería de forma constante si se intercambiaran esta visita y la del %2. Revise las fechas y los contornos.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2: By the vessels, its pixels measure %3 % of their stated size, so its own areas may be wrong. Check the scale.</source>
        <translation>%1, %2: Según los vasos, sus píxeles miden el %3 % del tamaño indicado, y sus propias áreas pueden ser erróneas. Compruebe la escala.</translation>
    </message>
    <message>
        <source>%1, %2: The visit is left out of the DICOM export. %3</source>
        <translation>%1, %2: La visita queda fuera de la exportación DICOM. %3</translation>
    </message>
    <message>
        <source>%1, %2: The visit&apos;s own files are left out. %3</source>
        <translation>%1, %2: Los archivos de esta visita quedan fuera de la exportación. %3</translation>
    </message>
    <message>
        <source>%1: %2 minus %3</source>
        <translation>%1: %2 menos %3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no number.</source>
        <translation>%1: «%2» no es un número.</translation>
    </message>
    <message>
        <source>%1: a limit must be a whole number.</source>
        <translation>%1: un límite debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1: a limit must lie between %2 and %3.</source>
        <translation>%1: un límite debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1: the lower limit is above the upper one.</source>
        <translation>%1: el límite inferior supera al superior.</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1; %2: %3</translation>
    </message>
    <message>
        <source>A fit needs %1 patients with approved visits at least %2 days apart, and there are %3. Simulated patients do not count.</source>
        <translation>Un ajuste necesita %1 pacientes con visitas aprobadas separadas al menos %2 días, y hay %3. Los pacientes simulados no cuentan.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un puerto es un número de 1 a 65535.</translation>
    </message>
    <message>
        <source>A reading needs either an area or the reason why it is ungradable.</source>
        <translation>Una lectura necesita un área o el motivo por el que no es evaluable.</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>Un motivo puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A server&apos;s address has the form postgresql://USER@HOST:PORT/DATABASE.</source>
        <translation>La dirección de un servidor tiene la forma postgresql://USUARIO@HOST:PUERTO/BASE.</translation>
    </message>
    <message>
        <source>A server&apos;s address takes only the parameters sslrootcert, sslcert, sslkey, sslmode=verify-full, and timeout with 1 to 3600 seconds.</source>
        <translation>La dirección de un servidor solo admite los parámetros sslrootcert, sslcert, sslkey, sslmode=verify-full y timeout, de 1 a 3600 segundos.</translation>
    </message>
    <message>
        <source>A trial needs a slowing, a duration, two visits and a power from 50 to 99 %.</source>
        <translation>Un ensayo necesita una ralentización, una duración, dos visitas y una potencia del 50 al 99 %.</translation>
    </message>
    <message>
        <source>ABCA4 variants</source>
        <translation>Variantes de ABCA4</translation>
    </message>
    <message>
        <source>Acuity, logMAR</source>
        <translation>Agudeza, logMAR</translation>
    </message>
    <message>
        <source>Added entry criteria: %1</source>
        <translation>Criterios de inclusión añadidos: %1</translation>
    </message>
    <message>
        <source>Added to the record: %1</source>
        <translation>Añadido a los datos clínicos: %1</translation>
    </message>
    <message>
        <source>Adjudicated as ungradable</source>
        <translation>Arbitrado: no evaluable</translation>
    </message>
    <message>
        <source>Adjudicated: a third outline</source>
        <translation>Arbitrado: un tercer contorno</translation>
    </message>
    <message>
        <source>Adjudicated: the reading of %1</source>
        <translation>Arbitrado: la lectura de %1</translation>
    </message>
    <message>
        <source>Age, years</source>
        <translation>Edad, años</translation>
    </message>
    <message>
        <source>An AE title has 1 to 16 ASCII characters, and no backslash.</source>
        <translation>Un título AE tiene de 1 a 16 caracteres ASCII, sin barra invertida.</translation>
    </message>
    <message>
        <source>An acuity is of the right or the left eye.</source>
        <translation>Una agudeza es del ojo derecho o del izquierdo.</translation>
    </message>
    <message>
        <source>An acuity or a treatment needs its date.</source>
        <translation>Una agudeza o un tratamiento necesita su fecha.</translation>
    </message>
    <message>
        <source>An ungradable visit cannot be approved. Choose Visit &gt; Return to Review first.</source>
        <translation>Una visita no evaluable no se puede aprobar. Elija antes Visita &gt; Devolver a revisión.</translation>
    </message>
    <message>
        <source>Awaits adjudication</source>
        <translation>Pendiente de arbitraje</translation>
    </message>
    <message>
        <source>Before that change: %1</source>
        <translation>Antes de ese cambio: %1</translation>
    </message>
    <message>
        <source>Began the lesion of %1 on %2 from the outline of %3.</source>
        <translation>Se comenzó la lesión de %1 del %2 a partir del contorno del %3.</translation>
    </message>
    <message>
        <source>Began the trial %1.</source>
        <translation>Inició el ensayo %1.</translation>
    </message>
    <message>
        <source>Began to send the report to %1, study %2.</source>
        <translation>Empezó a enviar el informe a %1, estudio %2.</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezada</translation>
    </message>
    <message>
        <source>Being read</source>
        <translation>En lectura</translation>
    </message>
    <message>
        <source>Beyond this machine, a server is only used over TLS with a checked certificate. Leave sslmode out of the address.</source>
        <translation>Fuera de este equipo, un servidor solo se usa por TLS y con un certificado comprobado. Quite sslmode de la dirección.</translation>
    </message>
    <message>
        <source>Bias %1 mm, limits of agreement %2 to %3 mm, repeatability %4 mm. %5</source>
        <translation>Sesgo %1 mm, límites de concordancia de %2 a %3 mm, repetibilidad %4 mm. %5</translation>
    </message>
    <message>
        <source>By the vessels, the FAF&apos;s pixels measure %1 % of their stated size.</source>
        <translation>Según los vasos, los píxeles de la FAF miden el %1 % de su tamaño declarado.</translation>
    </message>
    <message>
        <source>By the vessels, the OCT&apos;s spacing is %1 % of the stated one.</source>
        <translation>Según los vasos, el espaciado de la OCT es el %1 % del declarado.</translation>
    </message>
    <message>
        <source>Cases left out because only one grader could measure them: %1.</source>
        <translation>Casos excluidos porque solo un evaluador pudo medirlos: %1.</translation>
    </message>
    <message>
        <source>Central subfield thickness</source>
        <translation>Grosor del subcampo central</translation>
    </message>
    <message>
        <source>Change of the root (eyes: %1). %2</source>
        <translation>Cambio de la raíz (ojos: %1). %2</translation>
    </message>
    <message>
        <source>Changed since signed</source>
        <translation>Modificada tras la firma</translation>
    </message>
    <message>
        <source>Changed the entry criteria from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Criterios de inclusión cambiados de «%1» a «%2».</translation>
    </message>
    <message>
        <source>Changed the record from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Datos clínicos cambiados de «%1» a «%2».</translation>
    </message>
    <message>
        <source>Changed the report&apos;s comment.</source>
        <translation>Comentario del informe cambiado.</translation>
    </message>
    <message>
        <source>Choose at least one area to be read.</source>
        <translation>Elija al menos un área que leer.</translation>
    </message>
    <message>
        <source>Closed the trial %1.</source>
        <translation>Cerró el ensayo %1.</translation>
    </message>
    <message>
        <source>Confirmed that series %1 shows this eye.</source>
        <translation>Confirmó que la serie %1 muestra este ojo.</translation>
    </message>
    <message>
        <source>Confirmed the order of the B-scans of series %1.</source>
        <translation>Confirmó el orden de los B-scans de la serie %1.</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>DDAF foci</source>
        <translation>Focos de DDAF</translation>
    </message>
    <message>
        <source>Dice (pairs: %1): mean %2, lowest %3.</source>
        <translation>Dice (pares: %1): media %2, mínimo %3.</translation>
    </message>
    <message>
        <source>Doubtful B-scans: %1 of %2.</source>
        <translation>B-scans dudosos: %1 de %2.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1, with %2 mm².</source>
        <translation>Regiones dudosas: %1, con %2 mm².</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>Enrolled the patient in the trial %1.</source>
        <translation>Incluyó al paciente en el ensayo %1.</translation>
    </message>
    <message>
        <source>Exported the original files of series %1.</source>
        <translation>Exportó los archivos originales de la serie %1.</translation>
    </message>
    <message>
        <source>Exported the results of the trial %1.</source>
        <translation>Exportó los resultados del ensayo %1.</translation>
    </message>
    <message>
        <source>FAF and OCT disagree: %1 mm² of DDAF, but %2 mm² of RPE loss.</source>
        <translation>FAF y OCT discrepan: %1 mm² de DDAF, pero %2 mm² de pérdida de EPR.</translation>
    </message>
    <message>
        <source>Fetching from %1 by C-MOVE with TLS needs a certificate and a key of our own.</source>
        <translation>Recuperar de %1 mediante C-MOVE con TLS requiere un certificado y una clave propios.</translation>
    </message>
    <message>
        <source>Figures need at least %1 pairs.</source>
        <translation>Las cifras requieren al menos %1 pares.</translation>
    </message>
    <message>
        <source>Fitted the growth figures to %1 patients: rate %2 and spread %3 mm a year, fellow eyes&apos; correlation %4, grading error %5 mm.</source>
        <translation>Cifras de crecimiento ajustadas a %1 pacientes: tasa %2 y dispersión %3 mm al año, correlación entre ambos ojos %4, error de medida %5 mm.</translation>
    </message>
    <message>
        <source>Gave up the landmarks to the visit of %1.</source>
        <translation>Se descartaron las referencias con la visita del %1.</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31.</source>
        <translation>Indique la fecha como año-mes-día, por ejemplo 2024-05-31.</translation>
    </message>
    <message>
        <source>Give the trial a name of at most 63 letters.</source>
        <translation>Dé al ensayo un nombre de 63 letras como máximo.</translation>
    </message>
    <message>
        <source>Graders: %1. Adjudicator: %2. Measures: %3.</source>
        <translation>Evaluadores: %1. Árbitro: %2. Medidas: %3.</translation>
    </message>
    <message>
        <source>I compared both readings, and find the picture ungradable.</source>
        <translation>He comparado ambas lecturas y considero la imagen no evaluable.</translation>
    </message>
    <message>
        <source>I compared both readings, and this outline is my decision.</source>
        <translation>He comparado ambas lecturas, y este contorno es mi decisión.</translation>
    </message>
    <message>
        <source>I read this picture independently, and find it ungradable.</source>
        <translation>He leído esta imagen de forma independiente y la considero no evaluable.</translation>
    </message>
    <message>
        <source>I read this picture independently, and this outline is my reading.</source>
        <translation>He leído esta imagen de forma independiente, y este contorno es mi lectura.</translation>
    </message>
    <message>
        <source>ICC %1 (95 % interval %2 to %3).</source>
        <translation>CCI %1 (intervalo del 95 % de %2 a %3).</translation>
    </message>
    <message>
        <source>Its kind is &quot;%1&quot;; write OCT or FAF, or nothing if the file says which it is.</source>
        <translation>Su tipo es «%1»; escriba OCT o FAF, o nada si el archivo lo indica.</translation>
    </message>
    <message>
        <source>Largest diameter, mm</source>
        <translation>Diámetro mayor, mm</translation>
    </message>
    <message>
        <source>Lesion</source>
        <translation>Lesión</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Made series %1 case %2 of the trial %3.</source>
        <translation>Convirtió la serie %1 en el caso %2 del ensayo %3.</translation>
    </message>
    <message>
        <source>Mean of both readings</source>
        <translation>Media de ambas lecturas</translation>
    </message>
    <message>
        <source>Name at least two graders and an adjudicator, all of them different people.</source>
        <translation>Nombre al menos dos evaluadores y un árbitro, todos personas distintas.</translation>
    </message>
    <message>
        <source>Name the server as TITLE@HOST:PORT, such as ARCHIVE@pacs.example.org:104.</source>
        <translation>Indique el servidor como TÍTULO@HOST:PUERTO, por ejemplo ARCHIVE@pacs.example.org:104.</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Nothing was sent, because %1 knows the identifier %2 as %3, born %4, and the archive as %5, born %6.</source>
        <translation>No se envió nada, porque %1 conoce el identificador %2 como %3, nacimiento %4, y el repositorio como %5, nacimiento %6.</translation>
    </message>
    <message>
        <source>Nothing was sent, because the patient was changed meanwhile.</source>
        <translation>No se envió nada, porque el paciente se modificó entretanto.</translation>
    </message>
    <message>
        <source>Only a part was fetched, and the next fetch takes the rest: %1</source>
        <translation>Solo se recuperó una parte, y la próxima recuperación traerá el resto: %1</translation>
    </message>
    <message>
        <source>Only a volume has areas.</source>
        <translation>Solo un volumen tiene áreas.</translation>
    </message>
    <message>
        <source>Other criteria have the name %1.</source>
        <translation>Otros criterios ya se llaman %1.</translation>
    </message>
    <message>
        <source>Our own certificate needs its key, and the certificates to trust.</source>
        <translation>Nuestro certificado requiere su clave y los certificados de confianza.</translation>
    </message>
    <message>
        <source>Pairs in which both signed the proposal unchanged, and so agree exactly: %1.</source>
        <translation>Pares en que ambos firmaron la propuesta sin cambios y, por tanto, coinciden exactamente: %1.</translation>
    </message>
    <message>
        <source>Patients: %1. Cases being read: %2; agreed: %3; awaiting adjudication: %4; adjudicated: %5; withdrawn: %6.</source>
        <translation>Pacientes: %1. Casos en lectura: %2; concordantes: %3; por arbitrar: %4; arbitrados: %5; retirados: %6.</translation>
    </message>
    <message>
        <source>Port %1, on which the images are to arrive, is in use or not allowed.</source>
        <translation>El puerto %1, por el que deben llegar las imágenes, está en uso o no se permite.</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is missing; the installation is incomplete.</source>
        <translation>Falta el controlador PostgreSQL de Qt; la instalación está incompleta.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>Readings are adjudicated when they differ by more than %1 % and more than %2 mm².</source>
        <translation>Las lecturas se arbitran si difieren en más del %1 % y en más de %2 mm².</translation>
    </message>
    <message>
        <source>Readings were signed in a folder, so the names are unverified.</source>
        <translation>Hay lecturas firmadas en una carpeta, así que los nombres están sin verificar.</translation>
    </message>
    <message>
        <source>Registered it to the visit of %1 by hand; landmarks: %2.</source>
        <translation>Alineada a mano con la visita del %1; referencias: %2.</translation>
    </message>
    <message>
        <source>Registration</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Removed entry criteria: %1</source>
        <translation>Criterios de inclusión eliminados: %1</translation>
    </message>
    <message>
        <source>Removed from the record: %1</source>
        <translation>Quitado de los datos clínicos: %1</translation>
    </message>
    <message>
        <source>Returned to the published growth figures.</source>
        <translation>Se volvió a las cifras de crecimiento publicadas.</translation>
    </message>
    <message>
        <source>Root of the area (pairs: %1). %2</source>
        <translation>Raíz del área (pares: %1). %2</translation>
    </message>
    <message>
        <source>Saved a draft for case %1 of a trial.</source>
        <translation>Guardó un borrador del caso %1 de un ensayo.</translation>
    </message>
    <message>
        <source>Sending is logged, so it needs an archive that can be written.</source>
        <translation>El envío se registra, por lo que requiere un repositorio en el que se pueda escribir.</translation>
    </message>
    <message>
        <source>Sending the report failed: %1</source>
        <translation>Falló el envío del informe: %1</translation>
    </message>
    <message>
        <source>Sent the report to %1, into the study of %2.</source>
        <translation>Informe enviado a %1, al estudio del %2.</translation>
    </message>
    <message>
        <source>Series %1 of patient %2 is left out. %3</source>
        <translation>Se excluye la serie %1 del paciente %2. %3</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmada</translation>
    </message>
    <message>
        <source>Signed a reading of case %1 of a trial.</source>
        <translation>Firmó una lectura del caso %1 de un ensayo.</translation>
    </message>
    <message>
        <source>Signed by %1 at %2 UTC: &quot;%3&quot; Outline %4: %5.</source>
        <translation>Firmado por %1 el %2 UTC: «%3» Contorno %4: %5.</translation>
    </message>
    <message>
        <source>Since the patient&apos;s last change, it has not been checked against the other visits.</source>
        <translation>Desde el último cambio del paciente, no se ha comparado con las demás visitas.</translation>
    </message>
    <message>
        <source>Some figures are not approved, and are marked so.</source>
        <translation>Algunos valores no están aprobados, y así se indica.</translation>
    </message>
    <message>
        <source>Some of these eyes are out of date. Try again once they are worked out.</source>
        <translation>Algunos de estos ojos están desactualizados. Vuelva a intentarlo cuando estén calculados.</translation>
    </message>
    <message>
        <source>Some pictures may be of another eye, and are left out or marked so.</source>
        <translation>Algunas imágenes podrían ser de otro ojo; se han omitido o están marcadas como tales.</translation>
    </message>
    <message>
        <source>Some scales are nominal, so the lengths are estimates.</source>
        <translation>Algunas escalas son nominales, así que las longitudes son estimaciones.</translation>
    </message>
    <message>
        <source>Someone else has changed the comment meanwhile, so yours was not saved.</source>
        <translation>Otra persona ha cambiado el comentario entretanto, por lo que el suyo no se guardó.</translation>
    </message>
    <message>
        <source>Someone else has changed these criteria meanwhile, so your change was not saved.</source>
        <translation>Otra persona ha cambiado estos criterios entretanto, así que su cambio no se guardó.</translation>
    </message>
    <message>
        <source>Someone else has changed this entry meanwhile, so your change was not saved.</source>
        <translation>Otra persona ha cambiado esta entrada entretanto, por lo que su cambio no se guardó.</translation>
    </message>
    <message>
        <source>Such a trial would need over a million patients in each arm.</source>
        <translation>Un ensayo así necesitaría más de un millón de pacientes en cada brazo.</translation>
    </message>
    <message>
        <source>TLS could not be set up.</source>
        <translation>No se pudo configurar TLS.</translation>
    </message>
    <message>
        <source>TLS needs a file with the certificates to trust.</source>
        <translation>TLS requiere un archivo con los certificados de confianza.</translation>
    </message>
    <message>
        <source>TLS with %1 failed (%2); it needs a certificate that is trusted, in date and made out to %3.</source>
        <translation>TLS con %1 falló (%2); necesita un certificado de confianza, vigente y emitido para %3.</translation>
    </message>
    <message>
        <source>The FAF</source>
        <translation>La FAF</translation>
    </message>
    <message>
        <source>The FAF cannot be graded. Outline it by hand, or mark the visit as ungradable.</source>
        <translation>La FAF no se puede evaluar. Contornéela a mano o marque la visita como no evaluable.</translation>
    </message>
    <message>
        <source>The OCT</source>
        <translation>La OCT</translation>
    </message>
    <message>
        <source>The PDF has arrived, but sending the measurements failed: %1</source>
        <translation>El PDF llegó, pero falló el envío de las mediciones: %1</translation>
    </message>
    <message>
        <source>The acuities &quot;%1&quot; and &quot;%2&quot; disagree.</source>
        <translation>Las agudezas «%1» y «%2» no concuerdan.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; looks like a date. A spreadsheet makes one of 6/12 unless the column is formatted as text.</source>
        <translation>La agudeza «%1» parece una fecha. Una hoja de cálculo convierte 6/12 en fecha si la columna no tiene formato de texto.</translation>
    </message>
    <message>
        <source>The acuity &quot;%1&quot; needs its scale: add &quot;logMAR&quot;, &quot;decimal&quot; or &quot;letters&quot;.</source>
        <translation>A la agudeza «%1» le falta la escala: añada «logMAR», «decimal» o «letras».</translation>
    </message>
    <message>
        <source>The approved lesions do not grow on average; check their dates and outlines.</source>
        <translation>Las lesiones aprobadas no crecen de media; compruebe sus fechas y contornos.</translation>
    </message>
    <message>
        <source>The archive has a trial named %1 already.</source>
        <translation>El repositorio ya tiene un ensayo llamado %1.</translation>
    </message>
    <message>
        <source>The archive has another date of birth for %1.</source>
        <translation>El repositorio tiene otra fecha de nacimiento para %1.</translation>
    </message>
    <message>
        <source>The archive has another least darkness for this eye, which now holds for this visit too. Check the lesion.</source>
        <translation>El archivo tiene otra oscuridad mínima para este ojo, que ahora vale también para esta visita. Compruebe la lesión.</translation>
    </message>
    <message>
        <source>The archive has no patient with the identifier %1.</source>
        <translation>El repositorio no tiene ningún paciente con el identificador %1.</translation>
    </message>
    <message>
        <source>The archive has no such trial.</source>
        <translation>El repositorio no tiene ese ensayo.</translation>
    </message>
    <message>
        <source>The archive is read-only, so nothing can be fetched into it.</source>
        <translation>El repositorio es de solo lectura, así que no se puede recuperar nada en él.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was not imported.</source>
        <translation>La columna «%1» no se importó.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost; try again.</source>
        <translation>Se perdió la conexión con %1; reinténtelo.</translation>
    </message>
    <message>
        <source>The criteria need a name of up to %1 characters.</source>
        <translation>Los criterios necesitan un nombre de hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The criteria need at least one limit.</source>
        <translation>Los criterios necesitan al menos un límite.</translation>
    </message>
    <message>
        <source>The criteria need the date of their protocol, as year-month-day.</source>
        <translation>Los criterios necesitan la fecha de su protocolo, como año-mes-día.</translation>
    </message>
    <message>
        <source>The entry is empty.</source>
        <translation>La entrada está vacía.</translation>
    </message>
    <message>
        <source>The entry is longer than %1 characters.</source>
        <translation>La entrada supera los %1 caracteres.</translation>
    </message>
    <message>
        <source>The file %1, of series %2 (ID %3, %4, %5), is missing or damaged.</source>
        <translation>El archivo %1, de la serie %2 (ID %3, %4, %5), falta o está dañado.</translation>
    </message>
    <message>
        <source>The file does not say which B-scan is superior, so superior and inferior may be swapped, and those ETDRS fields are left empty.</source>
        <translation>El archivo no indica qué B-scan es el superior. Superior e inferior pueden estar invertidos, y esos sectores ETDRS quedan vacíos.</translation>
    </message>
    <message>
        <source>The host must be a name of up to 57 characters, or an IPv4 address.</source>
        <translation>El host debe ser un nombre de hasta 57 caracteres o una dirección IPv4.</translation>
    </message>
    <message>
        <source>The least darkness of QDAF cannot be above that of DDAF.</source>
        <translation>La oscuridad mínima de la QDAF no puede superar la de la DDAF.</translation>
    </message>
    <message>
        <source>The limit of disagreement cannot be negative.</source>
        <translation>El límite de discrepancia no puede ser negativo.</translation>
    </message>
    <message>
        <source>The patient is in the trial %1, and cannot be deleted until it is closed.</source>
        <translation>El paciente está en el ensayo %1 y no se puede eliminar hasta que se cierre.</translation>
    </message>
    <message>
        <source>The patient is not yet %1 years old.</source>
        <translation>El paciente aún no tiene %1 años.</translation>
    </message>
    <message>
        <source>The record has this entry already.</source>
        <translation>Esta entrada ya existe.</translation>
    </message>
    <message>
        <source>The record of %1 has &quot;%2&quot; already. Correct that entry instead.</source>
        <translation>Para %1 ya consta «%2». Corrija esa entrada en su lugar.</translation>
    </message>
    <message>
        <source>The role %1 can read the archive, so it cannot be masked. Have the archive&apos;s owner dismiss it, or name another.</source>
        <translation>El rol %1 puede leer el repositorio, así que no se puede enmascarar. Pida al propietario del repositorio que lo retire, o nombre otro.</translation>
    </message>
    <message>
        <source>The server has no role %1.</source>
        <translation>El servidor no tiene el rol %1.</translation>
    </message>
    <message>
        <source>The study of %1 is newer than every visit in the report.</source>
        <translation>El estudio del %1 es más reciente que todas las visitas del informe.</translation>
    </message>
    <message>
        <source>The treatment ends before it begins.</source>
        <translation>El tratamiento termina antes de empezar.</translation>
    </message>
    <message>
        <source>The trial %1 is closed.</source>
        <translation>El ensayo %1 está cerrado.</translation>
    </message>
    <message>
        <source>The trial %1 is open.</source>
        <translation>El ensayo %1 está abierto.</translation>
    </message>
    <message>
        <source>The trial is closed.</source>
        <translation>El ensayo está cerrado.</translation>
    </message>
    <message>
        <source>The trial is frozen to another model, whose SHA-256 is %1. Start Retinacast with %2 and that model&apos;s file.</source>
        <translation>El ensayo está fijado a otro modelo, cuyo SHA-256 es %1. Inicie Retinacast con %2 y el archivo de ese modelo.</translation>
    </message>
    <message>
        <source>The trial&apos;s least darkness is frozen. Undo its change.</source>
        <translation>La oscuridad mínima del ensayo está fijada. Deshaga su cambio.</translation>
    </message>
    <message>
        <source>The visit has no picture as series %1.</source>
        <translation>La visita no tiene ninguna imagen como serie %1.</translation>
    </message>
    <message>
        <source>The visit has no scan to register the FAF to.</source>
        <translation>La visita no tiene un escaneo con el que alinear la FAF.</translation>
    </message>
    <message>
        <source>The visit has no series %1.</source>
        <translation>La visita no tiene la serie %1.</translation>
    </message>
    <message>
        <source>The visit is marked as ungradable.</source>
        <translation>La visita está marcada como no evaluable.</translation>
    </message>
    <message>
        <source>The visit is no longer in the archive; it was moved or deleted.</source>
        <translation>La visita ya no está en el repositorio; se movió o se eliminó.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lesion, then approve it.</source>
        <translation>La visita aún no está aprobada. Revise la lesión y luego apruebe la visita.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the lines, then approve it.</source>
        <translation>La visita aún no está aprobada. Revise las líneas y luego apruebe la visita.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Check the registration, then approve it.</source>
        <translation>La visita aún no está aprobada. Revise la alineación y luego apruebe la visita.</translation>
    </message>
    <message>
        <source>The visit&apos;s eye is unknown; give it before adding a series of %1.</source>
        <translation>Se desconoce el ojo de la visita; indíquelo antes de añadir una serie de %1.</translation>
    </message>
    <message>
        <source>The visits are too close in time for a rate, which needs %1 days.</source>
        <translation>Las visitas están demasiado próximas para una tasa, que requiere %1 días.</translation>
    </message>
    <message>
        <source>The visits could not be registered to each other.</source>
        <translation>No se pudieron alinear las visitas entre sí.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources, and such a change can pass for growth.</source>
        <translation>Las visitas se contornearon con modelos, ajustes o fuentes distintos, y ese cambio puede parecer crecimiento.</translation>
    </message>
    <message>
        <source>There is no atrophy large enough for a prognosis.</source>
        <translation>No hay atrofia lo bastante grande para un pronóstico.</translation>
    </message>
    <message>
        <source>There is no prognosis, since no atrophy could be measured.</source>
        <translation>No hay pronóstico, porque no se pudo medir ninguna atrofia.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the area fell by more than grading noise.</source>
        <translation>No hay pronóstico, porque el área disminuyó más que el ruido de medida.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures may not all be of one eye.</source>
        <translation>No hay pronóstico, porque puede que las imágenes no sean todas del mismo ojo.</translation>
    </message>
    <message>
        <source>There is no prognosis, since the pictures&apos; scales contradict each other.</source>
        <translation>No hay pronóstico, porque las escalas de las imágenes se contradicen.</translation>
    </message>
    <message>
        <source>There is no scan with a follow-up %1 months later to train on.</source>
        <translation>No hay ningún escaneo con seguimiento %1 meses después con el que entrenar.</translation>
    </message>
    <message>
        <source>These figures include simulated eyes.</source>
        <translation>Estas cifras incluyen ojos simulados.</translation>
    </message>
    <message>
        <source>These pairs give no ICC.</source>
        <translation>Estos pares no dan un CCI.</translation>
    </message>
    <message>
        <source>They are of patients with different birth dates.</source>
        <translation>Son de pacientes con fechas de nacimiento distintas.</translation>
    </message>
    <message>
        <source>They have different patient identifiers.</source>
        <translation>Tienen identificadores de paciente distintos.</translation>
    </message>
    <message>
        <source>They show different eyes: one is of %1 and the other of %2.</source>
        <translation>Muestran ojos distintos: %1 y %2.</translation>
    </message>
    <message>
        <source>This build does not support the GPU&apos;s generation, so the networks run on the CPU.</source>
        <translation>Esta compilación no admite la generación de la GPU, así que las redes se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>This entry was erased with its patient.</source>
        <translation>Esta entrada se borró con su paciente.</translation>
    </message>
    <message>
        <source>This eye has no scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>Este ojo no tiene ningún escaneo con seguimiento %1 meses después, ± %2 días.</translation>
    </message>
    <message>
        <source>This is no longer a task of yours.</source>
        <translation>Esta tarea ya no es suya.</translation>
    </message>
    <message>
        <source>This task has changed since you opened it: it was worked on at another desk or withdrawn, a reading of it has changed, or its trial was closed.</source>
        <translation>Esta tarea ha cambiado desde que la abrió: se trabajó en otro puesto o se retiró, cambió una de sus lecturas o se cerró su ensayo.</translation>
    </message>
    <message>
        <source>Too few patients have a follow-up after %1 months to hold any out.</source>
        <translation>Muy pocos pacientes tienen seguimiento a los %1 meses como para reservar alguno de prueba.</translation>
    </message>
    <message>
        <source>Took back that series %1 shows this eye.</source>
        <translation>Retiró la confirmación de que la serie %1 muestra este ojo.</translation>
    </message>
    <message>
        <source>Took back the mark of the visit as ungradable.</source>
        <translation>Retiró la marca de no evaluable de la visita.</translation>
    </message>
    <message>
        <source>Took the landmarks from a file.</source>
        <translation>Tomó las referencias de un archivo.</translation>
    </message>
    <message>
        <source>Took the lesion from a file.</source>
        <translation>Tomó la lesión de un archivo.</translation>
    </message>
    <message>
        <source>Took the lines from a file.</source>
        <translation>Tomó las líneas de un archivo.</translation>
    </message>
    <message>
        <source>Total DDAF, mm²</source>
        <translation>DDAF total, mm²</translation>
    </message>
    <message>
        <source>Training diverged at step %1: the loss is no longer a finite number.</source>
        <translation>El entrenamiento divergió en el paso %1: la pérdida ya no es un número finito.</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>Visit %1 lacks a series that it should have.</source>
        <translation>A la visita %1 le falta una serie que debería tener.</translation>
    </message>
    <message>
        <source>Withdrawn: moved, rescaled, replaced or rejected</source>
        <translation>Retirado: movido, reescalado, sustituido o rechazado</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lesion.</source>
        <translation>Retiró la aprobación de la lesión.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the lines.</source>
        <translation>Retiró la aprobación de las líneas.</translation>
    </message>
    <message>
        <source>Withdrew the approval of the registration.</source>
        <translation>Retiró la aprobación de la alineación.</translation>
    </message>
    <message>
        <source>Withdrew the order of the B-scans of series %1.</source>
        <translation>Retiró el orden de los B-scans de la serie %1.</translation>
    </message>
    <message>
        <source>Without a scale there is nothing to approve. Give it with Visit &gt; Give the Scale.</source>
        <translation>Sin escala no hay nada que aprobar. Use Visita &gt; Indicar la escala.</translation>
    </message>
    <message>
        <source>Wrote a de-identified report.</source>
        <translation>Escribió un informe seudonimizado.</translation>
    </message>
    <message>
        <source>Wrote a report.</source>
        <translation>Escribió un informe.</translation>
    </message>
    <message>
        <source>You have signed this case before, so give the reason for the change.</source>
        <translation>Ya firmó este caso; indique el motivo del cambio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; %3</source>
        <translation>«%1» en la columna «%2» %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; is not UTF-8; save the table as CSV UTF-8.</source>
        <translation>«%1» en la columna «%2» no es UTF-8; guarde la tabla como CSV UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no acuity. Write it like 20/200, 6/60, 1.0 logMAR, 0.1 decimal, 35 letters, CF, HM, LP or NLP.</source>
        <translation>«%1» no es una agudeza. Escríbala como 20/200, 6/60, 1,0 logMAR, 0,1 decimal, 35 letras, CD, MM, PL o NPL.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no age in years.</source>
        <translation>«%1» no es una edad en años.</translation>
    </message>
    <message>
        <source>acuity %1</source>
        <translation>agudeza %1</translation>
    </message>
    <message>
        <source>age at onset %1</source>
        <translation>edad de inicio %1</translation>
    </message>
    <message>
        <source>asks for the feature &quot;%1&quot;, which %2 does not have.</source>
        <translation>pide la característica «%1», que %2 no tiene.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>como mínimo %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>cannot be opened as a model file.</source>
        <translation>no se puede abrir como archivo de modelo.</translation>
    </message>
    <message>
        <source>cannot be reached (%1).</source>
        <translation>no está accesible (%1).</translation>
    </message>
    <message>
        <source>cannot be reached, since the connection was lost.</source>
        <translation>no está accesible, porque se perdió la conexión.</translation>
    </message>
    <message>
        <source>cannot be read (%1).</source>
        <translation>no se puede leer (%1).</translation>
    </message>
    <message>
        <source>cannot be read to its end.</source>
        <translation>no se puede leer hasta el final.</translation>
    </message>
    <message>
        <source>cannot be read.</source>
        <translation>no se puede leer.</translation>
    </message>
    <message>
        <source>cannot be removed (%1).</source>
        <translation>no se puede quitar (%1).</translation>
    </message>
    <message>
        <source>cannot be unpacked into %1.</source>
        <translation>no se puede descomprimir en %1.</translation>
    </message>
    <message>
        <source>cannot be used (%1).</source>
        <translation>no se puede usar (%1).</translation>
    </message>
    <message>
        <source>cannot be used: the scan has no localizer and is no raster with a scale.</source>
        <translation>no se puede usar: el escaneo no tiene localizador ni es una trama con escala.</translation>
    </message>
    <message>
        <source>cannot be written (%1).</source>
        <translation>no se puede escribir (%1).</translation>
    </message>
    <message>
        <source>cannot be written (%1); choose another cache folder.</source>
        <translation>no se puede escribir (%1); elija otra carpeta de caché.</translation>
    </message>
    <message>
        <source>cannot be written, because a .vol file needs the scan&apos;s spacing.</source>
        <translation>no se puede escribir porque un archivo .vol requiere el espaciado del escaneo.</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full.</source>
        <translation>no se puede escribir porque el disco está lleno.</translation>
    </message>
    <message>
        <source>cannot be written, because the picture is empty.</source>
        <translation>no se puede escribir porque la imagen está vacía.</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full.</source>
        <translation>no se puede escribir; puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>cannot have a spacing of %1, %2 and %3 µm; give it in micrometres, in the order axial, lateral, between B-scans.</source>
        <translation>no puede tener un espaciado de %1; %2 y %3 µm; indíquelo en micrómetros, en el orden axial, lateral, entre B-scans.</translation>
    </message>
    <message>
        <source>cannot have pixels of %1 µm; give their size in micrometres.</source>
        <translation>no puede tener píxeles de %1 µm; indique su tamaño en micrómetros.</translation>
    </message>
    <message>
        <source>cannot hold every name; make the database with ENCODING UTF8.</source>
        <translation>no puede guardar todos los nombres; cree la base de datos con ENCODING UTF8.</translation>
    </message>
    <message>
        <source>cannot take these lines: %1 lies below %2 in B-scan %3, A-scan %4.</source>
        <translation>no admite estas líneas: %1 queda por debajo de %2 en el B-scan %3, A-scan %4.</translation>
    </message>
    <message>
        <source>changed while it was being imported.</source>
        <translation>cambió mientras se importaba.</translation>
    </message>
    <message>
        <source>claims %1 B-scans of %2 × %3 pixels; the limit is %4 of %5 × %5, and 4 GiB in all.</source>
        <translation>declara %1 B-scans de %2 × %3 píxeles; el límite es %4 de %5 × %5, y 4 GiB en total.</translation>
    </message>
    <message>
        <source>claims %1 frames but holds %2.</source>
        <translation>declara %1 fotogramas pero contiene %2.</translation>
    </message>
    <message>
        <source>claims a picture of %1 × %2 pixels; the limit is %3 × %3.</source>
        <translation>declara una imagen de %1 × %2 píxeles; el límite es %3 × %3.</translation>
    </message>
    <message>
        <source>claims an array that is empty or larger than the limit of 4 GiB.</source>
        <translation>declara una matriz vacía o mayor que el límite de 4 GiB.</translation>
    </message>
    <message>
        <source>could not be read back.</source>
        <translation>no se pudo volver a leer.</translation>
    </message>
    <message>
        <source>does not exist.</source>
        <translation>no existe.</translation>
    </message>
    <message>
        <source>does not hold an ensemble of width %1, as its card says.</source>
        <translation>no contiene un conjunto de anchura %1, como dice su ficha.</translation>
    </message>
    <message>
        <source>does not hold training examples.</source>
        <translation>no contiene ejemplos de entrenamiento.</translation>
    </message>
    <message>
        <source>does not look like an OCT scan, but is taken as one, as you say.</source>
        <translation>no parece un escaneo OCT, pero se toma como tal, según su indicación.</translation>
    </message>
    <message>
        <source>does not say its scale, and layers cannot be found without one; give the spacing in micrometres.</source>
        <translation>no indica su escala, y sin ella no se pueden detectar las capas; indique el espaciado en micrómetros.</translation>
    </message>
    <message>
        <source>exists already, and may hold answers; name another file.</source>
        <translation>ya existe y puede contener respuestas; indique otro archivo.</translation>
    </message>
    <message>
        <source>has %1 B-scans of %2 A-scans, but the lines are for %3 of %4.</source>
        <translation>tiene %1 B-scans de %2 A-scans, pero las líneas son para %3 de %4.</translation>
    </message>
    <message>
        <source>has %1 axes; a scan has three and a picture two.</source>
        <translation>tiene %1 ejes; un escaneo tiene tres y una imagen, dos.</translation>
    </message>
    <message>
        <source>has %1 landmarks; at most %2 can be used.</source>
        <translation>tiene %1 referencias; se pueden usar %2 como máximo.</translation>
    </message>
    <message>
        <source>has %1 lines that do not fit their B-scans; they were skipped.</source>
        <translation>tiene %1 líneas que no encajan en sus B-scans; se omitieron.</translation>
    </message>
    <message>
        <source>has %1 rows of lines for %2 B-scans.</source>
        <translation>tiene %1 filas de líneas para %2 B-scans.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, but its XML file says %3 × %4.</source>
        <translation>tiene %1 × %2 píxeles, pero su archivo XML dice %3 × %4.</translation>
    </message>
    <message>
        <source>has %1 × %2 pixels, unlike the others of its name, and is no part of their scan.</source>
        <translation>tiene %1 × %2 píxeles, a diferencia de las demás de su nombre, y no forma parte de su escaneo.</translation>
    </message>
    <message>
        <source>has B-scans %1 mm deep and %2 mm wide, past the limit of 12 by 30 mm for layers.</source>
        <translation>tiene B-scans de %1 mm de profundidad y %2 mm de ancho, más que el límite de 12 por 30 mm para las capas.</translation>
    </message>
    <message>
        <source>has B-scans of %1 bits, where 16 are expected.</source>
        <translation>tiene B-scans de %1 bits, y se esperan 16.</translation>
    </message>
    <message>
        <source>has B-scans of %1 different spacings, which are listed as separate scans.</source>
        <translation>tiene B-scans con %1 espaciados distintos, que se muestran como escaneos separados.</translation>
    </message>
    <message>
        <source>has B-scans that do not match their checksums; it was edited or is damaged.</source>
        <translation>tiene B-scans que no coinciden con sus sumas de control; se editó o está dañado.</translation>
    </message>
    <message>
        <source>has a B-scan of %1 × %2 pixels among those of %3 × %4.</source>
        <translation>tiene un B-scan de %1 × %2 píxeles entre otros de %3 × %4.</translation>
    </message>
    <message>
        <source>has a JPEG 2000 picture that is damaged or not of the stated size.</source>
        <translation>tiene una imagen JPEG 2000 dañada o de un tamaño distinto del declarado.</translation>
    </message>
    <message>
        <source>has a card of format %1, which needs a newer Retinacast.</source>
        <translation>tiene una ficha de formato %1, que requiere un Retinacast más reciente.</translation>
    </message>
    <message>
        <source>has a card that is not a JSON object.</source>
        <translation>tiene una ficha que no es un objeto JSON.</translation>
    </message>
    <message>
        <source>has a card whose &quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>tiene una ficha cuyo «%1» no es un entero de %2 a %3.</translation>
    </message>
    <message>
        <source>has a card without a usable &quot;%1&quot;.</source>
        <translation>tiene una ficha sin un «%1» utilizable.</translation>
    </message>
    <message>
        <source>has a colour palette that cannot be read; export it as grey or RGB.</source>
        <translation>tiene una paleta de colores que no se puede leer; expórtelo en escala de grises o RGB.</translation>
    </message>
    <message>
        <source>has a damaged NIfTI header.</source>
        <translation>tiene una cabecera NIfTI dañada.</translation>
    </message>
    <message>
        <source>has a damaged NRRD header.</source>
        <translation>tiene una cabecera NRRD dañada.</translation>
    </message>
    <message>
        <source>has a fundus picture as series %1, not a scan.</source>
        <translation>tiene como serie %1 una imagen de fondo de ojo, no un escaneo.</translation>
    </message>
    <message>
        <source>has a height map of another width than its B-scans, which was skipped.</source>
        <translation>tiene un mapa de alturas de anchura distinta a la de sus B-scans, que se omitió.</translation>
    </message>
    <message>
        <source>has a line %1 that does not fit its B-scans, which was skipped.</source>
        <translation>tiene una línea %1 que no encaja en sus B-scans y se omitió.</translation>
    </message>
    <message>
        <source>has a model format that this version does not know; update Retinacast.</source>
        <translation>tiene un formato de modelo que esta versión no conoce; actualice Retinacast.</translation>
    </message>
    <message>
        <source>has a nominal spacing far from the given one, which may be meant for other scans; convert it with its own spacing first.</source>
        <translation>tiene un espaciado nominal muy distinto del indicado, que quizá sea de otros escaneos; conviértalo antes con su propio espaciado.</translation>
    </message>
    <message>
        <source>has a scan as series %1, not a fundus picture.</source>
        <translation>tiene como serie %1 un escaneo, no una imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>has a scan without one usable picture beside it.</source>
        <translation>tiene un escaneo sin ninguna imagen utilizable a su lado.</translation>
    </message>
    <message>
        <source>has a series without a patient record.</source>
        <translation>tiene una serie sin registro de paciente.</translation>
    </message>
    <message>
        <source>has an EZ line below its RPE line; both were skipped.</source>
        <translation>tiene una línea EZ por debajo de la del EPR; se omitieron ambas.</translation>
    </message>
    <message>
        <source>has an image in colour or of an unknown kind, which was skipped.</source>
        <translation>tiene una imagen en color o de tipo desconocido, que se omitió.</translation>
    </message>
    <message>
        <source>has an image of %1 × %2 pixels in a record of %3 bytes, which was skipped.</source>
        <translation>tiene una imagen de %1 × %2 píxeles en un registro de %3 bytes, que se omitió.</translation>
    </message>
    <message>
        <source>has another size on page %1, which was skipped.</source>
        <translation>tiene otro tamaño en la página %1, que se omitió.</translation>
    </message>
    <message>
        <source>has been kept busy by another program for a minute; try again.</source>
        <translation>lleva un minuto ocupado por otro programa; vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>has changed since it was listed.</source>
        <translation>ha cambiado desde que se listó.</translation>
    </message>
    <message>
        <source>has damaged alignment records; those B-scans are shown as stored.</source>
        <translation>tiene registros de alineación dañados; esos B-scans se muestran tal como se guardaron.</translation>
    </message>
    <message>
        <source>has damaged lines in stored B-scan %1; they were skipped.</source>
        <translation>tiene líneas dañadas en el B-scan guardado %1; se omitieron.</translation>
    </message>
    <message>
        <source>has frames that do not lie like its other B-scans; %1 of them were left out.</source>
        <translation>tiene imágenes que no están dispuestas como sus demás B-scans; se omitieron %1 de ellas.</translation>
    </message>
    <message>
        <source>has its finest spacing on the slowest axis; save it as [B-scan, row, A-scan].</source>
        <translation>tiene el espaciado más fino en el eje más lento; guárdelo como [B-scan, fila, A-scan].</translation>
    </message>
    <message>
        <source>has lines in %1, which were skipped, because that file %2</source>
        <translation>tiene líneas en %1, que se omitieron porque ese archivo %2</translation>
    </message>
    <message>
        <source>has lines that are damaged or cut short.</source>
        <translation>tiene líneas dañadas o truncadas.</translation>
    </message>
    <message>
        <source>has lost its directory; it was searched for what is left.</source>
        <translation>ha perdido su índice; se buscó en él lo que queda.</translation>
    </message>
    <message>
        <source>has mid-grey beside black and white, which may or may not be atrophy; make it black or white.</source>
        <translation>tiene un gris medio además de blanco y negro, que puede ser atrofia o no; conviértalo en negro o en blanco.</translation>
    </message>
    <message>
        <source>has more than one column &quot;%1&quot;.</source>
        <translation>tiene más de una columna «%1».</translation>
    </message>
    <message>
        <source>has no FAF with an approved lesion.</source>
        <translation>no tiene ninguna FAF con una lesión aprobada.</translation>
    </message>
    <message>
        <source>has no black, so its background cannot be told from its atrophy.</source>
        <translation>no tiene negro, así que no se puede distinguir el fondo de la atrofia.</translation>
    </message>
    <message>
        <source>has no card: its metadata lacks the key &quot;card&quot;.</source>
        <translation>no tiene ficha: en sus metadatos falta la clave «card».</translation>
    </message>
    <message>
        <source>has no header row with the column &quot;%1&quot;.</source>
        <translation>no tiene una fila de encabezado con la columna «%1».</translation>
    </message>
    <message>
        <source>has no landmarks below its header.</source>
        <translation>no tiene referencias bajo su encabezado.</translation>
    </message>
    <message>
        <source>has no room for what the server sends, or cannot be written.</source>
        <translation>no tiene espacio para lo que envía el servidor, o no admite escritura.</translation>
    </message>
    <message>
        <source>has no scale, so its spacing must be given.</source>
        <translation>no tiene escala, así que hay que indicar su espaciado.</translation>
    </message>
    <message>
        <source>has no series %1; its series are numbered from 0 to %2.</source>
        <translation>no tiene la serie %1; sus series van de 0 a %2.</translation>
    </message>
    <message>
        <source>has no usable approved scan with an approved FAF %1 months later, give or take %2 days.</source>
        <translation>no tiene ningún escaneo aprobado utilizable con una FAF aprobada %1 meses después, ± %2 días.</translation>
    </message>
    <message>
        <source>has no usable scan with a follow-up %1 months later, give or take %2 days.</source>
        <translation>no tiene ningún escaneo utilizable con seguimiento %1 meses después, ± %2 días.</translation>
    </message>
    <message>
        <source>has nothing in the columns acuity, logMAR, letters, variant, onset, treatment or note.</source>
        <translation>no tiene nada en las columnas acuity, logMAR, letters, variant, onset, treatment o note.</translation>
    </message>
    <message>
        <source>has pixels %1 µm deep and %2 µm wide, but layers need 0.5 to 16 µm by 1 to 100 µm.</source>
        <translation>tiene píxeles de %1 µm de profundidad y %2 µm de ancho, pero las capas requieren de 0,5 a 16 µm por 1 a 100 µm.</translation>
    </message>
    <message>
        <source>has pixels of a kind that cannot be read (%1, %2 bits); export it as unsigned grey or RGB.</source>
        <translation>tiene píxeles de un tipo que no se puede leer (%1, %2 bits); expórtelo como gris sin signo o RGB.</translation>
    </message>
    <message>
        <source>has pixels that are damaged or cut short.</source>
        <translation>tiene píxeles dañados o truncados.</translation>
    </message>
    <message>
        <source>has pixels that are not of the stated size.</source>
        <translation>tiene píxeles que no son del tamaño indicado.</translation>
    </message>
    <message>
        <source>has scrambled frames, as Zeiss writes for its own software; export it as standard DICOM or as an .img file.</source>
        <translation>tiene fotogramas codificados, como los que Zeiss escribe para su propio software; expórtelo como DICOM estándar o como archivo .img.</translation>
    </message>
    <message>
        <source>has the shape %1, but this scan&apos;s layers have the shape %2.</source>
        <translation>tiene la forma %1, pero las capas de este escaneo tienen la forma %2.</translation>
    </message>
    <message>
        <source>has the very pixels of series %1, which is filed under another patient, eye or date.</source>
        <translation>tiene los mismos píxeles que la serie %1, que figura con otro paciente, ojo o fecha.</translation>
    </message>
    <message>
        <source>has unevenly numbered pictures; they are taken as evenly spaced B-scans.</source>
        <translation>tiene imágenes con numeración irregular; se toman como B-scans equidistantes.</translation>
    </message>
    <message>
        <source>has unevenly spaced B-scans; they were placed on an even grid of %1, each with the nearest one.</source>
        <translation>tiene B-scans con espaciado irregular; se colocaron en una trama regular de %1, cada uno con el más cercano.</translation>
    </message>
    <message>
        <source>holds %1 as %2; save it as float32 or float16.</source>
        <translation>contiene %1 como %2; guárdelo como float32 o float16.</translation>
    </message>
    <message>
        <source>holds %1 series that fit (%2); choose one with --series.</source>
        <translation>contiene %1 series que encajan (%2); elija una con --series.</translation>
    </message>
    <message>
        <source>holds %1, which the network of its card does not have.</source>
        <translation>contiene %1, que la red de su ficha no tiene.</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which cannot be unpacked (%2).</source>
        <translation>contiene «%1», que no se puede descomprimir (%2).</translation>
    </message>
    <message>
        <source>holds &quot;%1&quot;, which would lie outside it or too deep, and was skipped.</source>
        <translation>contiene «%1», que quedaría fuera o a demasiada profundidad, y se omitió.</translation>
    </message>
    <message>
        <source>holds an archive already; name an empty database.</source>
        <translation>ya contiene un repositorio; indique una base de datos vacía.</translation>
    </message>
    <message>
        <source>holds lines or a map, not a scan or a fundus picture.</source>
        <translation>contiene líneas o un mapa, no un escaneo ni una imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>holds more than %1 files; choose a folder inside it.</source>
        <translation>contiene más de %1 archivos; elija una subcarpeta.</translation>
    </message>
    <message>
        <source>holds more than %1 files; unpack it yourself.</source>
        <translation>contiene más de %1 archivos; descomprímalo usted.</translation>
    </message>
    <message>
        <source>holds no B-scans, or is cut short before their end.</source>
        <translation>no contiene B-scans, o está truncado antes de que terminen.</translation>
    </message>
    <message>
        <source>holds no OCT scan.</source>
        <translation>no contiene ningún escaneo OCT.</translation>
    </message>
    <message>
        <source>holds no archive yet; its owner&apos;s first import makes one.</source>
        <translation>aún no contiene un repositorio; la primera importación de su propietario lo crea.</translation>
    </message>
    <message>
        <source>holds no forecast model; the installation is incomplete.</source>
        <translation>no contiene ningún modelo de predicción; la instalación está incompleta.</translation>
    </message>
    <message>
        <source>holds no fundus picture.</source>
        <translation>no contiene ninguna imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>holds no images; a Heidelberg store keeps those in its .sdb files.</source>
        <translation>no contiene imágenes; un almacén de Heidelberg las guarda en sus archivos .sdb.</translation>
    </message>
    <message>
        <source>holds no pixels, or is cut short before them.</source>
        <translation>no contiene píxeles, o está truncado antes de ellos.</translation>
    </message>
    <message>
        <source>holds no scan and no fundus picture.</source>
        <translation>no contiene ningún escaneo ni imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>holds no training recipe.</source>
        <translation>no contiene ninguna receta de entrenamiento.</translation>
    </message>
    <message>
        <source>holds numbers that are not finite in %1.</source>
        <translation>contiene números no finitos en %1.</translation>
    </message>
    <message>
        <source>holds only the lines of a scan; open that scan, or a folder with both.</source>
        <translation>solo contiene las líneas de un escaneo; abra ese escaneo, o una carpeta con ambos.</translation>
    </message>
    <message>
        <source>holds patients&apos; folders from an earlier export; name another folder.</source>
        <translation>contiene carpetas de pacientes de una exportación anterior; indique otra carpeta.</translation>
    </message>
    <message>
        <source>holds pictures that were taken for a disc&apos;s previews; open this folder itself to read them.</source>
        <translation>contiene imágenes que se tomaron por vistas previas de un disco; abra esta carpeta directamente para leerlas.</translation>
    </message>
    <message>
        <source>holds values of NIfTI type %1, which are not grey levels.</source>
        <translation>contiene valores del tipo NIfTI %1, que no son niveles de gris.</translation>
    </message>
    <message>
        <source>identifies a patient; name another folder for de-identified files.</source>
        <translation>identifica a un paciente; indique otra carpeta para los archivos seudonimizados.</translation>
    </message>
    <message>
        <source>is a Cirrus scan of the kind &quot;%1&quot;, whose size is not known.</source>
        <translation>es un escaneo Cirrus de tipo «%1», cuyo tamaño se desconoce.</translation>
    </message>
    <message>
        <source>is a DICOM Raw Data object, which only its maker&apos;s software can read; export the scan as standard DICOM (Ophthalmic Tomography), .e2e, .vol or .img.</source>
        <translation>es un objeto DICOM Raw Data, que solo puede leer el software de su fabricante; exporte el escaneo como DICOM estándar (Ophthalmic Tomography), .e2e, .vol o .img.</translation>
    </message>
    <message>
        <source>is a DICOM file that is damaged or cut short (%1).</source>
        <translation>es un archivo DICOM dañado o truncado (%1).</translation>
    </message>
    <message>
        <source>is a DICOM object of the class &quot;%1&quot;, not an OCT scan or a fundus picture.</source>
        <translation>es un objeto DICOM de la clase «%1», no un escaneo OCT ni una imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>is a PDF document. Export the scan itself as DICOM, .vol or .e2e, or the picture as PNG or TIFF.</source>
        <translation>es un documento PDF. Exporte el propio escaneo como DICOM, .vol o .e2e, o la imagen como PNG o TIFF.</translation>
    </message>
    <message>
        <source>is a ZIP file inside another; unpack the outer one yourself.</source>
        <translation>es un archivo ZIP dentro de otro; descomprima usted el exterior.</translation>
    </message>
    <message>
        <source>is a ZIP file that is damaged or cut short.</source>
        <translation>es un archivo ZIP dañado o truncado.</translation>
    </message>
    <message>
        <source>is a ZIP file with a password; unpack it yourself.</source>
        <translation>es un archivo ZIP con contraseña; descomprímalo usted.</translation>
    </message>
    <message>
        <source>is a captured screen or a page of a report, not a scan; export the scan itself.</source>
        <translation>es una captura de pantalla o una página de un informe, no un escaneo; exporte el propio escaneo.</translation>
    </message>
    <message>
        <source>is a damaged checkpoint; delete it to train from the start.</source>
        <translation>es un punto de control dañado; elimínelo para entrenar desde el principio.</translation>
    </message>
    <message>
        <source>is a fundus picture, not a scan.</source>
        <translation>es una imagen de fondo de ojo, no un escaneo.</translation>
    </message>
    <message>
        <source>is a mask, not a scan or a fundus picture.</source>
        <translation>es una máscara, no un escaneo ni una imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>is a model for %1 of width %2, and fine-tuning cannot change either.</source>
        <translation>es un modelo para %1 de anchura %2, y afinarlo no puede cambiar ninguna de las dos cosas.</translation>
    </message>
    <message>
        <source>is a model of the kind &quot;%1&quot;, not a forecast ensemble.</source>
        <translation>es un modelo de tipo «%1», no un conjunto de predicción.</translation>
    </message>
    <message>
        <source>is a picture in the format %1. Export it as PNG or TIFF.</source>
        <translation>es una imagen en formato %1. Expórtela como PNG o TIFF.</translation>
    </message>
    <message>
        <source>is a picture that is damaged or cut short.</source>
        <translation>es una imagen dañada o truncada.</translation>
    </message>
    <message>
        <source>is a scan of %1, not of %2.</source>
        <translation>es un escaneo de %1, no de %2.</translation>
    </message>
    <message>
        <source>is a scan, not a fundus picture.</source>
        <translation>es un escaneo, no una imagen de fondo de ojo.</translation>
    </message>
    <message>
        <source>is a second model for %1 months; give one.</source>
        <translation>es un segundo modelo para %1 meses; indique solo uno.</translation>
    </message>
    <message>
        <source>is a vertical raster; it was cut anew into horizontal B-scans, which are coarser than the recorded ones.</source>
        <translation>es una trama vertical; se recortó en B-scans horizontales, más bastos que los registrados.</translation>
    </message>
    <message>
        <source>is a video, such as AVI or MP4, and has no scale. Export the scan as DICOM, .vol or .e2e, or as one picture for each B-scan.</source>
        <translation>es un vídeo, como AVI o MP4, y no tiene escala. Exporte el escaneo como DICOM, .vol o .e2e, o con una imagen por B-scan.</translation>
    </message>
    <message>
        <source>is a wide-field picture, for which no one pixel size holds, so it gets no scale.</source>
        <translation>es una imagen de campo amplio, sin un tamaño de píxel único, y por eso no recibe escala.</translation>
    </message>
    <message>
        <source>is a workbook; save it as CSV.</source>
        <translation>es un libro de hojas de cálculo; guárdelo como CSV.</translation>
    </message>
    <message>
        <source>is an archive of version %1, and this Retinacast reads up to version %2; use a newer Retinacast.</source>
        <translation>es un repositorio de la versión %1, y este Retinacast lee hasta la %2; use un Retinacast más reciente.</translation>
    </message>
    <message>
        <source>is compressed as &quot;%1&quot;, which cannot be read; export it uncompressed.</source>
        <translation>está comprimido como «%1», que no se puede leer; expórtelo sin comprimir.</translation>
    </message>
    <message>
        <source>is cut short or damaged at %1.</source>
        <translation>está truncado o dañado en %1.</translation>
    </message>
    <message>
        <source>is cut short or misnamed: %1 bytes are no Cirrus scan of %2 × %3 A-scans.</source>
        <translation>está truncado o mal nombrado: %1 bytes no son un escaneo Cirrus de %2 × %3 A-scans.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes and needs at least %2.</source>
        <translation>está truncado: tiene %1 bytes y necesita al menos %2.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 bytes for %2 values.</source>
        <translation>está truncado: tiene %1 bytes para %2 valores.</translation>
    </message>
    <message>
        <source>is damaged in the archive, where its B-scans are in the other order. Import it again, and name the other B-scan as the first.</source>
        <translation>está dañado en el archivo, donde sus B-scans están en el orden inverso. Impórtelo de nuevo e indique el otro B-scan como primero.</translation>
    </message>
    <message>
        <source>is damaged or cut short at byte %1; the rest was skipped.</source>
        <translation>está dañado o truncado en el byte %1; se omitió el resto.</translation>
    </message>
    <message>
        <source>is damaged or cut short, and no image is left in it.</source>
        <translation>está dañado o truncado, y no queda en él ninguna imagen.</translation>
    </message>
    <message>
        <source>is damaged or cut short.</source>
        <translation>está dañado o truncado.</translation>
    </message>
    <message>
        <source>is damaged or cut short: its XML breaks off in line %1.</source>
        <translation>está dañado o truncado: su XML se interrumpe en la línea %1.</translation>
    </message>
    <message>
        <source>is damaged or cut short; %1 of its records were skipped (type %2).</source>
        <translation>está dañado o truncado; se omitieron %1 de sus registros (tipo %2).</translation>
    </message>
    <message>
        <source>is damaged: it claims %1 B-scans of %2 × %3 pixels.</source>
        <translation>está dañado: declara %1 B-scans de %2 × %3 píxeles.</translation>
    </message>
    <message>
        <source>is damaged: its B-scans are not where its header says.</source>
        <translation>está dañado: sus B-scans no están donde dice su cabecera.</translation>
    </message>
    <message>
        <source>is damaged: its numbers do not match its checksum.</source>
        <translation>está dañado: sus números no coinciden con su suma de comprobación.</translation>
    </message>
    <message>
        <source>is damaged: one of its pictures is too short.</source>
        <translation>está dañado: una de sus imágenes es demasiado corta.</translation>
    </message>
    <message>
        <source>is damaged: one of its records is too short.</source>
        <translation>está dañado: uno de sus registros es demasiado corto.</translation>
    </message>
    <message>
        <source>is damaged; restore the archive from a backup.</source>
        <translation>está dañado; restaure el repositorio desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>está vacío.</translation>
    </message>
    <message>
        <source>is from %1, not %2.</source>
        <translation>es del %1, no del %2.</translation>
    </message>
    <message>
        <source>is in the archive already, where the order of its B-scans is now confirmed.</source>
        <translation>ya está en el repositorio, donde el orden de sus B-scans queda ahora confirmado.</translation>
    </message>
    <message>
        <source>is in the way of a result with the same name.</source>
        <translation>impide guardar un resultado del mismo nombre.</translation>
    </message>
    <message>
        <source>is kept busy by another program; try again.</source>
        <translation>está ocupado por otro programa; inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>is larger than the 2 GiB that a model file may have.</source>
        <translation>supera los 2 GiB que puede tener un archivo de modelo.</translation>
    </message>
    <message>
        <source>is larger than the limit of 16 MiB for a table.</source>
        <translation>supera el límite de 16 MiB para una tabla.</translation>
    </message>
    <message>
        <source>is larger than the limit of 256 MiB for XML.</source>
        <translation>supera el límite de 256 MiB para XML.</translation>
    </message>
    <message>
        <source>is larger than the limit of 4 GiB.</source>
        <translation>supera el límite de 4 GiB.</translation>
    </message>
    <message>
        <source>is neither OD nor OS.</source>
        <translation>no es ni OD ni OS.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, and a new one needs an empty folder.</source>
        <translation>no es un repositorio de Retinacast, y uno nuevo requiere una carpeta vacía.</translation>
    </message>
    <message>
        <source>is no Retinacast archive, or not yours to read.</source>
        <translation>no es un repositorio de Retinacast, o no tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>is no backup of a Retinacast archive.</source>
        <translation>no es una copia de seguridad de un repositorio de Retinacast.</translation>
    </message>
    <message>
        <source>is no even, horizontal raster by the lines drawn on its pictures, so it has no areas.</source>
        <translation>no es una trama horizontal y regular según las líneas dibujadas en sus imágenes, por lo que no tiene áreas.</translation>
    </message>
    <message>
        <source>is no mask: much of it is neither black nor white.</source>
        <translation>no es una máscara: gran parte no es ni negra ni blanca.</translation>
    </message>
    <message>
        <source>is not a FAF model.</source>
        <translation>no es un modelo de FAF.</translation>
    </message>
    <message>
        <source>is not a PEM file with the certificate or the unencrypted key that TLS needs.</source>
        <translation>no es un archivo PEM con el certificado o la clave sin cifrar que necesita TLS.</translation>
    </message>
    <message>
        <source>is not a PNG, TIFF, JPEG or BMP picture.</source>
        <translation>no es una imagen PNG, TIFF, JPEG ni BMP.</translation>
    </message>
    <message>
        <source>is not a date with a four-digit year; write it as YYYY-MM-DD.</source>
        <translation>no es una fecha con año de cuatro cifras; escríbala como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>is not a folder.</source>
        <translation>no es una carpeta.</translation>
    </message>
    <message>
        <source>is not a layer model.</source>
        <translation>no es un modelo de capas.</translation>
    </message>
    <message>
        <source>is not a number.</source>
        <translation>no es un número.</translation>
    </message>
    <message>
        <source>is not a safetensors model file.</source>
        <translation>no es un archivo de modelo safetensors.</translation>
    </message>
    <message>
        <source>is not a scan or a picture in a format that Retinacast reads.</source>
        <translation>no es un escaneo ni una imagen en un formato que Retinacast lea.</translation>
    </message>
    <message>
        <source>is not a whole number.</source>
        <translation>no es un número entero.</translation>
    </message>
    <message>
        <source>is not an NRRD file.</source>
        <translation>no es un archivo NRRD.</translation>
    </message>
    <message>
        <source>is not an array of numbers with 2 to 4 axes.</source>
        <translation>no es una matriz de números de 2 a 4 ejes.</translation>
    </message>
    <message>
        <source>is not empty; name a new or empty folder.</source>
        <translation>no está vacía; indique una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>is of the eye %1, not %2.</source>
        <translation>es del ojo %1, no %2.</translation>
    </message>
    <message>
        <source>is packed, but not as a ZIP file; unpack it yourself.</source>
        <translation>está comprimido, pero no como archivo ZIP; descomprímalo usted.</translation>
    </message>
    <message>
        <source>is read-only, so nothing can be changed in it.</source>
        <translation>es de solo lectura, así que no se puede cambiar nada.</translation>
    </message>
    <message>
        <source>is series %1 already, with another patient, eye, date or scale; change that with `move` or `scale`.</source>
        <translation>ya es la serie %1, con otro paciente, ojo, fecha o escala; cámbielo con `move` o `scale`.</translation>
    </message>
    <message>
        <source>is the database of another program.</source>
        <translation>es la base de datos de otro programa.</translation>
    </message>
    <message>
        <source>keeps its values in another file; save it as one .nrrd file.</source>
        <translation>guarda sus valores en otro archivo; guárdelo como un solo archivo .nrrd.</translation>
    </message>
    <message>
        <source>lacks %1 in the size that its card calls for.</source>
        <translation>carece de %1 en el tamaño que pide su ficha.</translation>
    </message>
    <message>
        <source>lacks %1 of its %2 B-scans.</source>
        <translation>carece de %1 de sus %2 B-scans.</translation>
    </message>
    <message>
        <source>lies inside the archive; name a folder outside it.</source>
        <translation>está dentro del repositorio; indique una carpeta fuera de él.</translation>
    </message>
    <message>
        <source>line %1 has %2 values, but the header names %3 columns.</source>
        <translation>la línea %1 tiene %2 valores, pero el encabezado nombra %3 columnas.</translation>
    </message>
    <message>
        <source>line %1 opens a quotation that is never closed.</source>
        <translation>la línea %1 abre unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>lists no files.</source>
        <translation>no indica ningún archivo.</translation>
    </message>
    <message>
        <source>lists no visit.</source>
        <translation>no incluye ninguna visita.</translation>
    </message>
    <message>
        <source>lists the feature &quot;%1&quot; twice.</source>
        <translation>nombra dos veces la característica «%1».</translation>
    </message>
    <message>
        <source>may be a fraction or thousands; write it without a thousands separator.</source>
        <translation>puede indicar decimales o miles; escríbalo sin separador de miles.</translation>
    </message>
    <message>
        <source>may have the day or the month first; write it as YYYY-MM-DD.</source>
        <translation>puede empezar por el día o por el mes; escríbalo como AAAA-MM-DD.</translation>
    </message>
    <message>
        <source>names both eyes for one series, so its eye is unknown.</source>
        <translation>nombra ambos ojos para una serie, así que se desconoce su ojo.</translation>
    </message>
    <message>
        <source>names the picture &quot;%1&quot;, which is not in its folder.</source>
        <translation>nombra la imagen «%1», que no está en su carpeta.</translation>
    </message>
    <message>
        <source>needs the right password for %1.</source>
        <translation>necesita la contraseña correcta de %1.</translation>
    </message>
    <message>
        <source>no longer holds the archive.</source>
        <translation>ya no contiene el repositorio.</translation>
    </message>
    <message>
        <source>says itself which B-scan is superior, and that order is used.</source>
        <translation>indica por sí mismo qué B-scan es el superior, y se usa ese orden.</translation>
    </message>
    <message>
        <source>seems to be in a maker&apos;s own format (%1). Export the scan as DICOM, or as one picture for each B-scan.</source>
        <translation>parece estar en el formato propio de un fabricante (%1). Exporte el escaneo como DICOM, o con una imagen por B-scan.</translation>
    </message>
    <message>
        <source>shows B-scans in false colours, which cannot be measured. Export them in grey.</source>
        <translation>muestra B-scans en falso color, que no se pueden medir. Expórtelos en escala de grises.</translation>
    </message>
    <message>
        <source>shows a report or other text. Export the scan or the picture itself.</source>
        <translation>muestra un informe u otro texto. Exporte el propio escaneo o la imagen.</translation>
    </message>
    <message>
        <source>shows no B-scan, unlike the others of its name, and is no part of their scan.</source>
        <translation>no muestra un B-scan, a diferencia de las demás de su nombre, y no forma parte de su escaneo.</translation>
    </message>
    <message>
        <source>shows no B-scan.</source>
        <translation>no muestra un B-scan.</translation>
    </message>
    <message>
        <source>states %1 µm between B-scans, but their positions are %2 µm apart; the positions are used.</source>
        <translation>indica %1 µm entre B-scans, pero sus posiciones distan %2 µm; se usan las posiciones.</translation>
    </message>
    <message>
        <source>states a spacing of %1, %2 and %3 µm, which yours replaces.</source>
        <translation>indica un espaciado de %1; %2 y %3 µm, que se sustituye por el de usted.</translation>
    </message>
    <message>
        <source>states pixels of %1 µm, which are used in place of your %2 µm.</source>
        <translation>indica píxeles de %1 µm, que se usan en lugar de sus %2 µm.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is empty.</source>
        <translation>la columna «%1» está vacía.</translation>
    </message>
    <message>
        <source>ungradable (%1)</source>
        <translation>no evaluable (%1)</translation>
    </message>
    <message>
        <source>was lost while it stored a change, which is now there whole or not at all.</source>
        <translation>dejó de responder al guardar un cambio, que ahora está completo o no está.</translation>
    </message>
    <message>
        <source>was not attached, because a person has corrected or approved that lesion.</source>
        <translation>no se adjuntó, porque una persona ha corregido o aprobado esa lesión.</translation>
    </message>
    <message>
        <source>was saved for another scan, or for these B-scans in another order.</source>
        <translation>se guardó para otro escaneo, o para estos B-scans en otro orden.</translation>
    </message>
    <message>
        <source>would be replaced by its own fine-tuning; choose another folder.</source>
        <translation>quedaría reemplazado por su propia versión afinada; elija otra carpeta.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>The lines are automatic and uncorrected.</source>
        <translation>Las líneas son automáticas y no se han corregido.</translation>
    </message>
    <message>
        <source>The lines were given, not computed.</source>
        <translation>Las líneas se proporcionaron, no se calcularon.</translation>
    </message>
    <message>
        <source>A person has corrected the lines.</source>
        <translation>Una persona ha corregido las líneas.</translation>
    </message>
    <message>
        <source>B-scans with doubtful lines: %1; the worst is number %2.</source>
        <translation>B-scans con líneas dudosas: %1; el peor es el número %2.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the scan&apos;s edge or missing data.</source>
        <translation>≥ indica un límite inferior: la lesión llega al borde del escaneo o a una zona sin datos.</translation>
    </message>
    <message>
        <source>≈ marks an estimate: the scale is nominal, not measured for this eye.</source>
        <translation>≈ indica una estimación: la escala es nominal, no medida para este ojo.</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Solo se pudo valorar el %1 % del escaneo.</translation>
    </message>
    <message>
        <source>The ensemble sees only the central 6 mm of this scan.</source>
        <translation>El conjunto solo ve los 6 mm centrales de este escaneo.</translation>
    </message>
    <message>
        <source>The ensemble outlines less than the RPE loss that is there today, so it misses some.</source>
        <translation>El conjunto delimita menos que la pérdida de EPR actual, así que pasa por alto una parte.</translation>
    </message>
    <message>
        <source>The ensemble outlines atrophy in an eye without RPE loss; it may be marking EZ loss.</source>
        <translation>El conjunto delimita atrofia en un ojo sin pérdida de EPR; quizá marque pérdida de EZ.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s outlines are drawn at a probability of %1.</source>
        <translation>Los contornos del conjunto se trazan con una probabilidad de %1.</translation>
    </message>
    <message>
        <source>Switched off in the ensemble: %1.</source>
        <translation>Desactivado en el conjunto: %1.</translation>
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
        <translation>Recuperando del PACS…</translation>
    </message>
    <message>
        <source>The PACS has no new scan or picture of this patient.</source>
        <translation>El PACS no tiene escaneos ni imágenes nuevos de este paciente.</translation>
    </message>
    <message>
        <source>These studies hold no scan or picture of the eyes.</source>
        <translation>Estos estudios no contienen escaneos ni imágenes de los ojos.</translation>
    </message>
    <message>
        <source>Not Everything Was Fetched</source>
        <translation>No se recuperó todo</translation>
    </message>
    <message>
        <source>&amp;Hospital PACS</source>
        <translation>PACS del &amp;hospital</translation>
    </message>
    <message>
        <source>&amp;Search and Fetch…</source>
        <translation>&amp;Buscar y recuperar…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+F</source>
        <translation>Ctrl+Alt+F</translation>
    </message>
    <message>
        <source>Fetch What Is &amp;New for This Patient</source>
        <translation>Recuperar lo &amp;nuevo de este paciente</translation>
    </message>
    <message>
        <source>Ctrl+Alt+N</source>
        <translation>Ctrl+Alt+N</translation>
    </message>
    <message>
        <source>Set &amp;Up…</source>
        <translation>&amp;Configurar…</translation>
    </message>
</context>
<context>
    <name>PacsSearchDialog</name>
    <message>
        <source>Studies that were found</source>
        <translation>Estudios encontrados</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>Recuperar de %1</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identificador del paciente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-DD</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Give an identifier, a name or a day.</source>
        <translation>Indique un identificador, un nombre o un día.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>Consultando el PACS…</translation>
    </message>
    <message>
        <source>No study matches.</source>
        <translation>Ningún estudio coincide.</translation>
    </message>
    <message>
        <source>Studies found: %L1.</source>
        <translation>Estudios encontrados: %L1.</translation>
    </message>
    <message>
        <source>Fetch the Study</source>
        <translation>Recuperar el estudio</translation>
    </message>
    <message>
        <source>Fetch the Studies</source>
        <translation>Recuperar los estudios</translation>
    </message>
</context>
<context>
    <name>PacsServerDialog</name>
    <message>
        <source>Set Up the PACS</source>
        <translation>Configurar el PACS</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Encrypt with TLS</source>
        <translation>Cifrar con TLS</translation>
    </message>
    <message>
        <source>Ask the PACS&apos;s administrator for the first three, and tell them the next two.</source>
        <translation>Pida los tres primeros al administrador del PACS, e indíquele los dos siguientes.</translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation>Su título AE</translation>
    </message>
    <message>
        <source>Its host</source>
        <translation>Su host</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Su puerto</translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation>Nuestro título AE</translation>
    </message>
    <message>
        <source>Our port, for C-MOVE</source>
        <translation>Nuestro puerto, para C-MOVE</translation>
    </message>
    <message>
        <source>What the server offers</source>
        <translation>Lo que ofrezca el servidor</translation>
    </message>
    <message>
        <source>Fetch by</source>
        <translation>Recuperar mediante</translation>
    </message>
    <message>
        <source>Time-out in seconds</source>
        <translation>Tiempo de espera en segundos</translation>
    </message>
    <message>
        <source>Certificates to trust</source>
        <translation>Certificados de confianza</translation>
    </message>
    <message>
        <source>Our certificate</source>
        <translation>Nuestro certificado</translation>
    </message>
    <message>
        <source>Our key</source>
        <translation>Nuestra clave</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>Probar la conexión</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 responde.</translation>
    </message>
    <message>
        <source>Asking the PACS…</source>
        <translation>Consultando el PACS…</translation>
    </message>
</context>
<context>
    <name>PatientMenu</name>
    <message>
        <source>&amp;Find a Patient</source>
        <translation>&amp;Buscar un paciente</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Lista de trabajo</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>C&amp;ohort</source>
        <translation>C&amp;ohorte</translation>
    </message>
    <message>
        <source>&amp;Log of All Changes</source>
        <translation>&amp;Historial de todos los cambios</translation>
    </message>
    <message>
        <source>Show all patients</source>
        <translation>Mostrar todos los pacientes</translation>
    </message>
    <message>
        <source>&amp;Import Clinical Records…</source>
        <translation>Importar &amp;datos clínicos…</translation>
    </message>
    <message>
        <source>Both Eyes over &amp;Time</source>
        <translation>&amp;Ambos ojos en el tiempo</translation>
    </message>
    <message>
        <source>Both eyes over time</source>
        <translation>Ambos ojos en el tiempo</translation>
    </message>
    <message>
        <source>Clinical &amp;Record…</source>
        <translation>Datos clí&amp;nicos…</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Clinical record…</source>
        <translation>Datos clínicos…</translation>
    </message>
    <message>
        <source>This &amp;Patient&apos;s Log</source>
        <translation>Historial de &amp;este paciente</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;Correct Name, ID or Date of Birth…</source>
        <translation>&amp;Corregir nombre, ID o fecha de nacimiento…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>&amp;Delete the Patient…</source>
        <translation>Eliminar el &amp;paciente…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
</context>
<context>
    <name>PopulationDialog</name>
    <message>
        <source>Every prognosis in this archive starts from %1.</source>
        <translation>Cada pronóstico de este repositorio se basa en %1.</translation>
    </message>
    <message>
        <source>Fitting the growth figures…</source>
        <translation>Ajustando las cifras de crecimiento…</translation>
    </message>
    <message>
        <source>Growth Figures</source>
        <translation>Cifras de crecimiento</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Fit them to this archive&apos;s approved visits</source>
        <translation>Ajustarlas a las visitas aprobadas de este repositorio</translation>
    </message>
    <message>
        <source>Use the published figures</source>
        <translation>Usar las cifras publicadas</translation>
    </message>
    <message>
        <source>A fit needs %1 patients who were followed for %2 days or more. It changes the prognoses for all users, and no measurement.</source>
        <translation>Un ajuste necesita %1 pacientes seguidos durante %2 días o más. Cambia los pronósticos para todos los usuarios, y ninguna medida.</translation>
    </message>
</context>
<context>
    <name>PrognosisLabel</name>
    <message>
        <source>Prognosis for %1, %2 months after %4: %3.</source>
        <translation>Pronóstico de %1, %2 meses después del %4: %3.</translation>
    </message>
    <message>
        <source>Prognosis for %1 in %2 months: %3.</source>
        <translation>Pronóstico de %1 a %2 meses: %3.</translation>
    </message>
    <message>
        <source>Working out the prognosis…</source>
        <translation>Calculando el pronóstico…</translation>
    </message>
</context>
<context>
    <name>PrognosisWording</name>
    <message>
        <source>The atrophy (%1) measured %2 on %3.</source>
        <translation>La atrofia (%1) medía %2 el %3.</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3; its own speed is not yet known, and about %4 a year is to be expected.</source>
        <translation>La atrofia (%1) medía %2 el %3; aún no se conoce su propia velocidad, y cabe esperar unos %4 al año.</translation>
    </message>
    <message>
        <source>%1 months later the ensemble expects %2</source>
        <translation>%1 meses después, el conjunto espera %2</translation>
    </message>
    <message>
        <source>%1 months later, expect %2</source>
        <translation>%1 meses después cabe esperar %2</translation>
    </message>
    <message>
        <source>%1; the fovea is already involved.</source>
        <translation>%1; la fóvea ya está afectada.</translation>
    </message>
    <message>
        <source>%1; it is unlikely to reach the fovea within ten years.</source>
        <translation>%1; es poco probable que alcance la fóvea en diez años.</translation>
    </message>
    <message>
        <source>%1; counted from that visit, it is likely to reach the fovea %2.</source>
        <translation>%1; contando desde esa visita, es probable que alcance la fóvea %2.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size. The prognosis allows for that; please correct the scale.</source>
        <translation>Según los vasos, los píxeles del %1 miden el %2 % del tamaño indicado. El pronóstico lo tiene en cuenta; corrija la escala.</translation>
    </message>
    <message>
        <source>By the vessels, the pixels of %1 measure %2 % of their stated size, unless the eye&apos;s other pictures are wrong. Check the scales.</source>
        <translation>Según los vasos, los píxeles del %1 miden el %2 % del tamaño indicado, salvo que el error esté en las otras imágenes del ojo. Compruebe las escalas.</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>alcanzada</translation>
    </message>
    <message>
        <source>not within ten years</source>
        <translation>no en diez años</translation>
    </message>
    <message>
        <source>in %1 months or later</source>
        <translation>en %1 meses o más</translation>
    </message>
    <message>
        <source>in %1 years or later</source>
        <translation>en %1 años o más</translation>
    </message>
    <message>
        <source>in %1 to %2 months</source>
        <translation>en un plazo de %1 a %2 meses</translation>
    </message>
    <message>
        <source>in %1 to %2 years</source>
        <translation>en un plazo de %1 a %2 años</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>Expected %1 months later</source>
        <translation>Esperado %1 meses después</translation>
    </message>
    <message>
        <source>no prognosis</source>
        <translation>sin pronóstico</translation>
    </message>
    <message>
        <source>Expected growth, mm² a year</source>
        <translation>Crecimiento esperado, mm² al año</translation>
    </message>
    <message>
        <source>%1, %2 months</source>
        <translation>%1, %2 meses</translation>
    </message>
    <message>
        <source>Atrophy at the fovea</source>
        <translation>Atrofia en la fóvea</translation>
    </message>
    <message>
        <source>Expected growth of √area, mm a year</source>
        <translation>Crecimiento esperado de √área, mm al año</translation>
    </message>
    <message>
        <source>Growth per mm of edge, mm² a year</source>
        <translation>Crecimiento por mm de borde, mm² al año</translation>
    </message>
    <message>
        <source>%1, beyond grading noise</source>
        <translation>%1, por encima del ruido de medida</translation>
    </message>
    <message>
        <source>%1, within grading noise</source>
        <translation>%1, dentro del ruido de medida</translation>
    </message>
    <message>
        <source>Change since %1</source>
        <translation>Cambio desde el %1</translation>
    </message>
    <message>
        <source>Not all of the lesion is seen, so it is larger and may grow faster.</source>
        <translation>No se ve toda la lesión, así que es mayor y puede crecer más rápido.</translation>
    </message>
    <message>
        <source>Visits that do not all show the whole lesion do not enter the prognosis.</source>
        <translation>Las visitas que no muestran todas la lesión entera no entran en el pronóstico.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and enter no rate: %1.</source>
        <translation>Visitas que no se pudieron alinear y no entran en ninguna tasa: %1.</translation>
    </message>
    <message>
        <source>Only visits that were outlined by the same model, settings and source are compared.</source>
        <translation>Solo se comparan las visitas delineadas con el mismo modelo, ajustes y fuente.</translation>
    </message>
    <message>
        <source>published growth (ProgStar, %1 mm a year in √area)</source>
        <translation>el crecimiento publicado (ProgStar, %1 mm al año en √área)</translation>
    </message>
    <message>
        <source>the growth of this centre&apos;s %1 patients (%2 mm a year in √area)</source>
        <translation>el crecimiento de los %1 pacientes de este centro (%2 mm al año en √área)</translation>
    </message>
    <message>
        <source>The prognosis blends this eye&apos;s %1 visits since %2 with %3.</source>
        <translation>El pronóstico combina las %1 visitas de este ojo desde el %2 con %3.</translation>
    </message>
    <message>
        <source>The prognosis rests on one visit and on %1.</source>
        <translation>El pronóstico se basa en una visita y en %1.</translation>
    </message>
    <message>
        <source>The other eye&apos;s %1 visits count too.</source>
        <translation>También cuentan las %1 visitas del otro ojo.</translation>
    </message>
    <message>
        <source>The last change exceeds grading noise.</source>
        <translation>El último cambio supera el ruido de lectura.</translation>
    </message>
    <message>
        <source>The last change is within grading noise.</source>
        <translation>El último cambio está dentro del ruido de lectura.</translation>
    </message>
    <message>
        <source>Since gradings err, area and growth need not add up.</source>
        <translation>Por el error de lectura, área y crecimiento no suman exactamente.</translation>
    </message>
    <message>
        <source>The ranges are meant to hold in nine of ten eyes.</source>
        <translation>Los intervalos deberían cumplirse en nueve de cada diez ojos.</translation>
    </message>
    <message>
        <source>%1 before, %2 after its start (no proof of an effect)</source>
        <translation>%1 antes, %2 tras su inicio (no prueba un efecto)</translation>
    </message>
    <message>
        <source>The atrophy (%1) measured %2 on %3 and is expected to grow by about %4 a year.</source>
        <translation>La atrofia (%1) medía %2 el %3 y se espera que crezca unos %4 al año.</translation>
    </message>
    <message>
        <source>%1 mm² a year</source>
        <translation>%1 mm² al año</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>sin tasa</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>OCT volume</source>
        <translation>Volumen OCT</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>Escaneo OCT</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>OCT</source>
        <translation>OCT</translation>
    </message>
    <message>
        <source>series %1</source>
        <translation>serie %1</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Aún sin analizar</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Aprobada por %1</translation>
    </message>
</context>
<context>
    <name>RecordWording</name>
    <message>
        <source>Acuity</source>
        <translation>Agudeza</translation>
    </message>
    <message>
        <source>ABCA4 variant</source>
        <translation>Variante de ABCA4</translation>
    </message>
    <message>
        <source>Age at onset</source>
        <translation>Edad de inicio</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Tratamiento</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, desde el %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, del %2 al %3</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 años</translation>
    </message>
    <message>
        <source>Age at onset: %1</source>
        <translation>Edad de inicio: %1</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>El escaneo</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>La imagen FAF</translation>
    </message>
    <message>
        <source>Correct the Patient</source>
        <translation>Corregir el paciente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>This holds for all the patient&apos;s visits. The original files stay as they are.</source>
        <translation>Esto se aplica a todas las visitas del paciente. Los archivos originales no cambian.</translation>
    </message>
    <message>
        <source>Delete the Patient</source>
        <translation>Eliminar el paciente</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting the patient…</source>
        <translation>Eliminando el paciente…</translation>
    </message>
    <message>
        <source>The patient was deleted.</source>
        <translation>Se eliminó el paciente.</translation>
    </message>
    <message>
        <source>Tick the box if you are sure.</source>
        <translation>Marque la casilla para confirmarlo.</translation>
    </message>
    <message>
        <source>Move to Another Patient, Eye or Date</source>
        <translation>Mover a otro paciente, ojo o fecha</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>The whole visit</source>
        <translation>Toda la visita</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Año-mes-día, si se conoce</translation>
    </message>
    <message>
        <source>To the eye</source>
        <translation>Al ojo</translation>
    </message>
    <message>
        <source>This removes the patient from the archive, with their clinical record and every scan, picture, correction and approval. The log keeps only who acted, and when. It cannot be undone. Backups are not changed.</source>
        <translation>Esto elimina al paciente del repositorio, con su historia clínica y todas sus exploraciones, imágenes, correcciones y aprobaciones. El registro solo conserva quién actuó y cuándo. No se puede deshacer. Las copias de seguridad no cambian.</translation>
    </message>
    <message>
        <source>Delete this patient for good (days with visits: %L1)</source>
        <translation>Eliminar para siempre este paciente (días con visitas: %L1)</translation>
    </message>
    <message>
        <source>To the date</source>
        <translation>A la fecha</translation>
    </message>
    <message>
        <source>Change the eye, the date or the patient.</source>
        <translation>Cambie el ojo, la fecha o el paciente.</translation>
    </message>
    <message>
        <source>Choose Series</source>
        <translation>Elegir series</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>Usar estas</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Escaneo</translation>
    </message>
    <message>
        <source>FAF picture</source>
        <translation>Imagen FAF</translation>
    </message>
    <message>
        <source>One scan and one FAF picture of a visit are analysed. Work on the others is kept. Choose a picture only if it is blue autofluorescence.</source>
        <translation>Se analizan un escaneo y una imagen FAF por visita. El trabajo en los demás se conserva. Elija una imagen solo si es autofluorescencia azul.</translation>
    </message>
    <message>
        <source>Give the Scale</source>
        <translation>Indicar la escala</translation>
    </message>
    <message>
        <source>A Spectralis field assumes an average eye, so areas from it are estimates.</source>
        <translation>Un campo de Spectralis supone un ojo medio, así que sus áreas son estimaciones.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Retinacast atrophy report</source>
        <translation>Informe de atrofia de Retinacast</translation>
    </message>
    <message>
        <source>Simulated eye, not a patient</source>
        <translation>Ojo simulado, no es un paciente</translation>
    </message>
    <message>
        <source>Measured on OCT</source>
        <translation>Medido en OCT</translation>
    </message>
    <message>
        <source>Atrophy (RPE loss)</source>
        <translation>Atrofia (pérdida de EPR)</translation>
    </message>
    <message>
        <source>Areas need a raster of B-scans in which the retina can be judged.</source>
        <translation>Las áreas requieren una trama de B-scans en los que se pueda valorar la retina.</translation>
    </message>
    <message>
        <source>%1 expected in %2 months</source>
        <translation>%1, previsión a %2 meses</translation>
    </message>
    <message>
        <source>%1, %2 months after %3</source>
        <translation>%1, %2 meses después del %3</translation>
    </message>
    <message>
        <source>Ensemble, trained on simulated eyes</source>
        <translation>Conjunto entrenado con ojos simulados</translation>
    </message>
    <message>
        <source>Ensemble forecast</source>
        <translation>Predicción del conjunto</translation>
    </message>
    <message>
        <source>In %1 months</source>
        <translation>En %1 meses</translation>
    </message>
    <message>
        <source>Later horizons do not fit this page.</source>
        <translation>Los plazos posteriores no caben en esta página.</translation>
    </message>
    <message>
        <source>No forecast has been made from the present lines.</source>
        <translation>No se ha hecho ninguna predicción con las líneas actuales.</translation>
    </message>
    <message>
        <source>FAF, %1</source>
        <translation>FAF, %1</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Localizador</translation>
    </message>
    <message>
        <source>The cross marks the fovea.</source>
        <translation>La cruz marca la fóvea.</translation>
    </message>
    <message>
        <source>%1-month model: %2</source>
        <translation>Modelo a %1 meses: %2</translation>
    </message>
</context>
<context>
    <name>ReportSender</name>
    <message>
        <source>Looking for the patient&apos;s study…</source>
        <translation>Buscando el estudio del paciente…</translation>
    </message>
    <message>
        <source>Send to the PACS</source>
        <translation>Enviar al PACS</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The report and its measurements go to %1, into the study of %2. They cannot be taken back from here.</source>
        <translation>El informe y sus mediciones van a %1, al estudio del %2. No se podrán retirar desde aquí.</translation>
    </message>
    <message>
        <source>Sending the report…</source>
        <translation>Enviando el informe…</translation>
    </message>
    <message>
        <source>A report is being sent. Wait for it, and then send this one.</source>
        <translation>Se está enviando un informe. Espere, y envíe este después.</translation>
    </message>
</context>
<context>
    <name>SampleSize</name>
    <message>
        <source>Patients in each of two arms: %L1</source>
        <translation>Pacientes en cada uno de los dos brazos: %L1</translation>
    </message>
    <message>
        <source>That finds a slowing of %1 % with a power of %2 %, in %3 months with %4 visits.</source>
        <translation>Así se detecta una ralentización del %1 % con una potencia del %2 %, en %3 meses con %4 visitas.</translation>
    </message>
    <message>
        <source>It rests on the published growth of DDAF, and not on this cohort.</source>
        <translation>Se basa en el crecimiento publicado de la DDAF, y no en esta cohorte.</translation>
    </message>
    <message>
        <source>It rests on the approved, untreated %1 of %L2 eyes of %L3 patients. The fewer they are, the rougher it is.</source>
        <translation>Se basa en las áreas aprobadas y sin tratar (%1) de %L2 ojos de %L3 pacientes. Cuantos menos son, menos preciso es.</translation>
    </message>
    <message>
        <source>√area grows by %1 mm a year, with a spread of %2 between eyes and a grading error of %3 mm.</source>
        <translation>La √área crece %1 mm al año, con una dispersión de %2 entre ojos y un error de lectura de %3 mm.</translation>
    </message>
    <message>
        <source>That error is the published one, since too few eyes have three visits.</source>
        <translation>Ese error es el publicado, pues muy pocos ojos tienen tres visitas.</translation>
    </message>
    <message>
        <source>Method: the arms&apos; mean slopes of √area are compared, two-sided at 5 %, by the normal approximation. Each patient gives one eye, and nobody drops out.</source>
        <translation>Método: se comparan las pendientes medias de √área de ambos brazos, con prueba bilateral al 5 % y aproximación normal. Cada paciente aporta un ojo, y nadie abandona.</translation>
    </message>
</context>
<context>
    <name>SampleSizeDialog</name>
    <message>
        <source>Sample Size</source>
        <translation>Tamaño muestral</translation>
    </message>
    <message>
        <source>%1 of the eyes shown</source>
        <translation>%1 de los ojos mostrados</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>Cifras publicadas</translation>
    </message>
    <message>
        <source>Slowing, %</source>
        <translation>Ralentización, %</translation>
    </message>
    <message>
        <source>Duration in months</source>
        <translation>Duración en meses</translation>
    </message>
    <message>
        <source>Visits, with the first</source>
        <translation>Visitas, incluida la primera</translation>
    </message>
    <message>
        <source>Power, %</source>
        <translation>Potencia, %</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>No sample size</source>
        <translation>Sin tamaño muestral</translation>
    </message>
    <message>
        <source>Growth and variances</source>
        <translation>Crecimiento y varianzas</translation>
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
        <translation>%1, profundidad × %L2</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Forecast</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Forecast from OCT alone</source>
        <translation>Predicción solo con OCT</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Crecimiento uniforme</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronóstico</translation>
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
        <translation>No hay memoria suficiente. Cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>That did not work: %1</source>
        <translation>No ha funcionado: %1</translation>
    </message>
    <message>
        <source>Give the date as year-month-day, such as 2024-05-31. It cannot lie in the future.</source>
        <translation>Escriba la fecha como año-mes-día, por ejemplo 2024-05-31. No puede ser futura.</translation>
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
        <translation>Paciente seudonimizado %1</translation>
    </message>
    <message>
        <source>Simulated eyes, not a patient</source>
        <translation>Ojos simulados, no es un paciente</translation>
    </message>
    <message>
        <source>days count from the first visit</source>
        <translation>días contados desde la primera visita</translation>
    </message>
    <message>
        <source>The left eye has no measured visit.</source>
        <translation>El ojo izquierdo no tiene ninguna visita medida.</translation>
    </message>
    <message>
        <source>The right eye has no measured visit.</source>
        <translation>El ojo derecho no tiene ninguna visita medida.</translation>
    </message>
    <message>
        <source>No acuity is recorded</source>
        <translation>Sin agudeza registrada</translation>
    </message>
    <message>
        <source>Further warnings, in the report&apos;s appendix: %1.</source>
        <translation>Más advertencias, en el anexo del informe: %1.</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>preservada</translation>
    </message>
    <message>
        <source>involved</source>
        <translation>afectada</translation>
    </message>
    <message>
        <source>Fovea on FAF</source>
        <translation>Fóvea en la FAF</translation>
    </message>
    <message>
        <source>Earlier treatments, in the report&apos;s appendix: %1.</source>
        <translation>Tratamientos anteriores, en el anexo del informe: %1.</translation>
    </message>
    <message>
        <source>ETDRS fields</source>
        <translation>Sectores ETDRS</translation>
    </message>
    <message>
        <source>% with %1</source>
        <translation>% con %1</translation>
    </message>
    <message>
        <source>The fovea was not located.</source>
        <translation>No se localizó la fóvea.</translation>
    </message>
    <message>
        <source>B-scan through the fovea</source>
        <translation>B-scan por la fóvea</translation>
    </message>
    <message>
        <source>This eye has no measured OCT scan.</source>
        <translation>Este ojo no tiene ningún OCT medido.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>The comment is at the end of this report.</source>
        <translation>El comentario está al final de este informe.</translation>
    </message>
    <message>
        <source>Date and signature</source>
        <translation>Fecha y firma</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Treatment, %1 to %2</source>
        <translation>Tratamiento, %1 a %2</translation>
    </message>
    <message>
        <source>Treatment, since %1</source>
        <translation>Tratamiento, desde el %1</translation>
    </message>
    <message>
        <source>Acuity %1, %2</source>
        <translation>Agudeza %1, %2</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Visita omitida: %1</translation>
    </message>
    <message>
        <source>FAF: fundus autofluorescence. DDAF: definitely decreased autofluorescence, which is atrophy. OCT: optical coherence tomography, of which a B-scan is one section. EZ: ellipsoid zone of the photoreceptors. RPE: retinal pigment epithelium. ETDRS: the Early Treatment Diabetic Retinopathy Study&apos;s grid, with circles 1, 3 and 6 mm across, drawn as on the pictures. logMAR: logarithm of the minimum angle of resolution; higher is worse.</source>
        <translation>FAF: autofluorescencia de fondo. DDAF: autofluorescencia claramente disminuida, es decir, atrofia. OCT: tomografía de coherencia óptica; un B-scan es uno de sus cortes. EZ: zona elipsoide de los fotorreceptores. EPR: epitelio pigmentario de la retina. ETDRS: rejilla del Early Treatment Diabetic Retinopathy Study, con círculos de 1, 3 y 6 mm de diámetro, orientada como las imágenes. logMAR: logaritmo del ángulo mínimo de resolución; más alto es peor.</translation>
    </message>
    <message>
        <source>QDAF: questionably decreased autofluorescence. ILM: inner limiting membrane. ELM: external limiting membrane. IRPE and ORPE: the inner and outer side of the RPE. CS: the border of choroid and sclera. √area: the square root of the area. A Shapley share is the part of a forecast that one feature accounts for.</source>
        <translation>QDAF: autofluorescencia dudosamente disminuida. ILM: membrana limitante interna. ELM: membrana limitante externa. IRPE y ORPE: caras interna y externa del EPR. CS: límite entre coroides y esclera. √área: raíz cuadrada del área. Una cuota de Shapley es la parte de una predicción que se debe a una característica.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Further abbreviations</source>
        <translation>Otras abreviaturas</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Retinacast progression report</source>
        <translation>Informe de progresión de Retinacast</translation>
    </message>
    <message>
        <source>Retinacast %1 is research software, not a cleared medical device.</source>
        <translation>Retinacast %1 es software de investigación, no un producto sanitario autorizado.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign In to a Server</source>
        <translation>Iniciar sesión en un servidor</translation>
    </message>
    <message>
        <source>Sign In</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Your administrator gives you these. The password is not stored.</source>
        <translation>Su administrador le da estos datos. La contraseña no se guarda.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Give your user name.</source>
        <translation>Indique su nombre de usuario.</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Retinacast study</source>
        <translation>Estudio de Retinacast</translation>
    </message>
    <message>
        <source>Retinacast is research software, not a cleared medical device.</source>
        <translation>Retinacast es software de investigación, no un producto sanitario autorizado.</translation>
    </message>
    <message>
        <source>%1: %2 months</source>
        <translation>%1: %2 meses</translation>
    </message>
    <message>
        <source>Scored on %1 simulated eyes of %2 held-out patients, which says nothing about real ones.</source>
        <translation>Evaluado en %1 ojos simulados de %2 pacientes de prueba, lo que no dice nada sobre ojos reales.</translation>
    </message>
    <message>
        <source>Scored on %1 eyes of %2 held-out patients.</source>
        <translation>Evaluado en %1 ojos de %2 pacientes de prueba.</translation>
    </message>
    <message>
        <source>Preset %1, width %2, seed %3.</source>
        <translation>Preajuste %1, anchura %2, semilla %3.</translation>
    </message>
    <message>
        <source>%1 steps for each model.</source>
        <translation>%1 pasos por modelo.</translation>
    </message>
    <message>
        <source>%1, mean alone</source>
        <translation>%1, solo la media</translation>
    </message>
    <message>
        <source>%1, all features</source>
        <translation>%1, todas las características</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals</source>
        <translation>Medianas con intervalos del 95 %</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Crecimiento uniforme</translation>
    </message>
    <message>
        <source>Prognosis</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Soft Dice, whole lesion</source>
        <translation>Dice suave, toda la lesión</translation>
    </message>
    <message>
        <source>Dice, growth alone</source>
        <translation>Dice, solo el crecimiento</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests by patient, not corrected for their number</source>
        <translation>Pruebas de rangos con signo de Wilcoxon por paciente, sin corrección por multiplicidad</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>soft Dice</source>
        <translation>Dice suave</translation>
    </message>
    <message>
        <source>growth Dice</source>
        <translation>Dice de crecimiento</translation>
    </message>
    <message>
        <source>Median soft Dice of each member alone</source>
        <translation>Mediana del Dice suave de cada miembro por separado</translation>
    </message>
</context>
<context>
    <name>ThresholdControl</name>
    <message>
        <source>Raise the Threshold</source>
        <translation>Subir el umbral</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Lower the Threshold</source>
        <translation>Bajar el umbral</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>&amp;Reset the Threshold and Use All Features</source>
        <translation>&amp;Restablecer el umbral y usar todas las características</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Outline at a probability of %1 %</source>
        <translation>Contorno con probabilidad del %1 %</translation>
    </message>
    <message>
        <source>Threshold of the outline</source>
        <translation>Umbral del contorno</translation>
    </message>
</context>
<context>
    <name>TrainingRun</name>
    <message>
        <source>Too few patients were held out to compare the model with uniform growth.</source>
        <translation>Hay muy pocos pacientes de prueba para comparar el modelo con el crecimiento uniforme.</translation>
    </message>
    <message>
        <source>On the growth, the model cannot be told apart from uniform growth (p = %1).</source>
        <translation>En el crecimiento, el modelo no se distingue del crecimiento uniforme (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model beats uniform growth (p = %1).</source>
        <translation>En el crecimiento, el modelo supera al crecimiento uniforme (p = %1).</translation>
    </message>
    <message>
        <source>On the growth, the model is worse than uniform growth (p = %1).</source>
        <translation>En el crecimiento, el modelo es peor que el crecimiento uniforme (p = %1).</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: simulated eyes %1.</source>
        <translation>Medianas con intervalos del 95 %. Ojos simulados de prueba: %1.</translation>
    </message>
    <message>
        <source>Medians with 95 % intervals. Held out: eyes %1, patients %2.</source>
        <translation>Medianas con intervalos del 95 %. Ojos de prueba: %1; pacientes: %2.</translation>
    </message>
    <message>
        <source>%1: Dice %2, growth Dice %3, area error %4 mm²</source>
        <translation>%1: Dice %2, Dice de crecimiento %3, error de área %4 mm²</translation>
    </message>
    <message>
        <source>%1 months, on the %2:</source>
        <translation>%1 meses, en %2:</translation>
    </message>
    <message>
        <source>No patient was held out, so the model is not validated.</source>
        <translation>No se reservó ningún paciente de prueba, así que el modelo no está validado.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>%1, mm² (estimated)</source>
        <translation>%1, mm² (estimación)</translation>
    </message>
    <message>
        <source>%1, mm²</source>
        <translation>%1, mm²</translation>
    </message>
    <message>
        <source>treatment</source>
        <translation>tratamiento</translation>
    </message>
    <message>
        <source>90 % interval</source>
        <translation>intervalo del 90 %</translation>
    </message>
    <message>
        <source>expected, with a dot at %1 months</source>
        <translation>esperado, punto a los %1 meses</translation>
    </message>
    <message>
        <source>month %1</source>
        <translation>mes %1</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>not registered</source>
        <translation>sin alinear</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>aprobada</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>sin aprobar</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>límite inferior</translation>
    </message>
</context>
<context>
    <name>TrendTables</name>
    <message>
        <source>failed</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importado</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregido</translation>
    </message>
    <message>
        <source>%1, not approved</source>
        <translation>%1, sin aprobar</translation>
    </message>
    <message>
        <source>%1, approved</source>
        <translation>%1, aprobada</translation>
    </message>
    <message>
        <source>%1; %2, %3</source>
        <translation>%1; %2, %3</translation>
    </message>
    <message>
        <source>Seen on FAF, %</source>
        <translation>Visto en FAF, %</translation>
    </message>
    <message>
        <source>Seen on OCT, %</source>
        <translation>Visto en OCT, %</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>FAF to OCT, µm</source>
        <translation>FAF a OCT, µm</translation>
    </message>
    <message>
        <source>FAF to first, µm</source>
        <translation>FAF a la 1.ª, µm</translation>
    </message>
    <message>
        <source>OCT to first, µm</source>
        <translation>OCT a la 1.ª, µm</translation>
    </message>
    <message>
        <source>mm² a year (95 %)</source>
        <translation>mm²/año (95 %)</translation>
    </message>
    <message>
        <source>√area, mm a year (95 %)</source>
        <translation>√área, mm/año (95 %)</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Shared area</source>
        <translation>Área común</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Sup. interno</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Nasal interno</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Inf. interno</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Temp. interno</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Sup. externo</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Nasal externo</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Inf. externo</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Temp. externo</translation>
    </message>
</context>
<context>
    <name>TrendWording</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>no rate</source>
        <translation>sin tasa</translation>
    </message>
    <message>
        <source>Growth, mm² a year</source>
        <translation>Crecimiento, mm²/año</translation>
    </message>
    <message>
        <source>√area, mm a year</source>
        <translation>√área, mm/año</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3; 95 % intervals.</source>
        <translation>De %1 visitas, %2 a %3; intervalos del 95 %.</translation>
    </message>
    <message>
        <source>From %1 visits, %2 to %3.</source>
        <translation>De %1 visitas, %2 a %3.</translation>
    </message>
    <message>
        <source>The visits were outlined by different models, settings or sources; the rate compares only those that were outlined alike.</source>
        <translation>Las visitas se contornearon con modelos, ajustes o fuentes distintos; la tasa solo compara las contorneadas de igual modo.</translation>
    </message>
    <message>
        <source>The lesion reaches beyond the area that the visits share, so it may grow faster.</source>
        <translation>La lesión rebasa el área común de las visitas, así que puede crecer más deprisa.</translation>
    </message>
    <message>
        <source>Visits that could not be registered and are left out: %1.</source>
        <translation>Visitas omitidas por no poder alinearse: %1.</translation>
    </message>
    <message>
        <source>OCT of %1: %2</source>
        <translation>OCT del %1: %2</translation>
    </message>
    <message>
        <source>FAF of %1: %2</source>
        <translation>FAF del %1: %2</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>día %1</translation>
    </message>
    <message>
        <source>Not tested on patients. These figures show what the model does, and are no prognosis.</source>
        <translation>No probado en pacientes. Estas cifras muestran lo que hace el modelo y no son un pronóstico.</translation>
    </message>
    <message>
        <source>It has not beaten the prognosis on %1 or more held-out patients, and so does not lead.</source>
        <translation>No ha superado al pronóstico en %1 o más pacientes reservados, por lo que no va primero.</translation>
    </message>
    <message>
        <source>The range held the true area for nine in ten held-out eyes.</source>
        <translation>El rango incluyó el área real en nueve de cada diez ojos de prueba.</translation>
    </message>
    <message>
        <source>Areas are in mm², on each visit&apos;s own picture. Rates and charts take them at the first visit&apos;s scale, over the area that the visits share; that figure is in brackets where it differs. † could not be registered to the other visits, and enters no rate.</source>
        <translation>Áreas en mm², en la imagen de cada visita. Las tasas y los gráficos las toman a la escala de la primera visita, en el área común de las visitas; esa cifra va entre paréntesis si difiere. † no pudo alinearse con las demás visitas y no entra en ninguna tasa.</translation>
    </message>
    <message>
        <source>* rests on lines or outlines that no grader has approved. ≈ rests on an estimate of the scale or the fovea. ≥ is a lower bound: not all of the lesion is seen.</source>
        <translation>* se basa en líneas o contornos sin aprobar. ≈ se basa en una escala o una fóvea estimada. ≥ es un límite inferior: no se ve toda la lesión.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>Only %1 % of the scan could be judged.</source>
        <translation>Solo se pudo valorar el %1 % del escaneo.</translation>
    </message>
    <message>
        <source>The area fell between visits, which atrophy does not: check the outlines.</source>
        <translation>El área disminuyó entre visitas, cosa que la atrofia no hace: revise los contornos.</translation>
    </message>
    <message>
        <source>Simulation-trained ensemble</source>
        <translation>Conjunto entrenado en simulación</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omitida</translation>
    </message>
</context>
<context>
    <name>TrialsDialog</name>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Signatures of the selected case</source>
        <translation>Firmas del caso seleccionado</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Cases and agreement</source>
        <translation>Casos y concordancia</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Add patients and visits…</source>
        <translation>Añadir pacientes y visitas…</translation>
    </message>
    <message>
        <source>Close the trial…</source>
        <translation>Cerrar el ensayo…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>New trial…</source>
        <translation>Nuevo ensayo…</translation>
    </message>
    <message>
        <source>Reading the trial…</source>
        <translation>Cargando el ensayo…</translation>
    </message>
    <message>
        <source>This archive has no trial. In a trial, two masked graders read each picture, and an adjudicator settles where they differ.</source>
        <translation>Este repositorio no tiene ensayos. En un ensayo, dos evaluadores enmascarados leen cada imagen y un árbitro resuelve sus discrepancias.</translation>
    </message>
    <message>
        <source>The trial has no cases.</source>
        <translation>El ensayo no tiene casos.</translation>
    </message>
    <message>
        <source>No longer counts. %1</source>
        <translation>Ya no cuenta. %1</translation>
    </message>
    <message>
        <source>Choose Where the Tables Go</source>
        <translation>Elegir la carpeta de las tablas</translation>
    </message>
    <message>
        <source>Exporting the trial…</source>
        <translation>Exportando el ensayo…</translation>
    </message>
    <message>
        <source>The three tables are in this folder. They identify the patients, so keep them from the graders.</source>
        <translation>Las tres tablas están en esta carpeta. Identifican a los pacientes; no las muestre a los evaluadores.</translation>
    </message>
    <message>
        <source>Close the Trial</source>
        <translation>Cerrar el ensayo</translation>
    </message>
    <message>
        <source>Close It for Good</source>
        <translation>Cerrarlo definitivamente</translation>
    </message>
    <message>
        <source>Nobody can sign or change a reading afterwards, and the trial&apos;s patients can be deleted again. Unfinished cases, which keep no result: %1.</source>
        <translation>Después nadie podrá firmar ni cambiar una lectura, y los pacientes del ensayo podrán eliminarse de nuevo. Casos sin terminar, que quedan sin resultado: %1.</translation>
    </message>
</context>
<context>
    <name>Upkeep</name>
    <message>
        <source>The archive is now %1</source>
        <translation>El repositorio es ahora %1</translation>
    </message>
    <message>
        <source>Checking the archive…</source>
        <translation>Comprobando el repositorio…</translation>
    </message>
    <message>
        <source>Check the Archive</source>
        <translation>Comprobar el repositorio</translation>
    </message>
    <message>
        <source>The archive is sound: its database and all stored files (%L1) are intact.</source>
        <translation>El repositorio está bien: su base de datos y todos los archivos guardados (%L1) están intactos.</translation>
    </message>
    <message>
        <source>These stored files are damaged. Import their originals again, which keeps all grading. If one is still listed then, copy the file of that name from a backup.</source>
        <translation>Estos archivos guardados están dañados. Importe de nuevo sus originales; toda la evaluación se conserva. Si alguno sigue en la lista, copie el archivo del mismo nombre de una copia de seguridad.</translation>
    </message>
    <message>
        <source>The archive is damaged. Do not delete it. Archive &gt; Restore a Backup makes a sound one beside it.</source>
        <translation>El repositorio está dañado. No lo elimine. Repositorio &gt; Restaurar una copia crea uno sano a su lado.</translation>
    </message>
    <message>
        <source>All is copied but these files, which were damaged. Import their originals again to repair the archive.</source>
        <translation>Se copió todo salvo estos archivos, que estaban dañados. Importe de nuevo sus originales para reparar el repositorio.</translation>
    </message>
    <message>
        <source>Choose Where the Backup Goes</source>
        <translation>Elegir el destino de la copia</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia de seguridad…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>The backup is checked and complete. It holds patient data and is not encrypted, so keep it safe.</source>
        <translation>La copia está comprobada y completa. Contiene datos de pacientes y no está cifrada; guárdela en lugar seguro.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>The backup %1 is copied to a new archive, which is used from now on. Work done since that backup will not be in it.</source>
        <translation>La copia %1 pasa a un repositorio nuevo, que se usará desde ahora. No contendrá el trabajo posterior a esa copia.</translation>
    </message>
    <message>
        <source>Nothing is overwritten. Archive &gt; Use Another Archive leads back to the present one.</source>
        <translation>No se sobrescribe nada. Repositorio &gt; Usar otro repositorio permite volver al actual.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>&amp;Analyse New Visits</source>
        <translation>&amp;Analizar las visitas nuevas</translation>
    </message>
    <message>
        <source>Analyse new visits</source>
        <translation>Analizar visitas nuevas</translation>
    </message>
    <message>
        <source>&amp;Growth Figures…</source>
        <translation>Ci&amp;fras de crecimiento…</translation>
    </message>
    <message>
        <source>&amp;Check the Archive</source>
        <translation>&amp;Comprobar el repositorio</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Copia de &amp;seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>Choose the Backup&apos;s Folder</source>
        <translation>Elegir la carpeta de la copia</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia…</translation>
    </message>
    <message>
        <source>&amp;Where Is the Archive?</source>
        <translation>¿Dónde &amp;está el repositorio?</translation>
    </message>
    <message>
        <source>The Archive</source>
        <translation>El repositorio</translation>
    </message>
    <message>
        <source>The archive is on this server. Your changes are logged under the name %1.</source>
        <translation>El repositorio está en este servidor. Sus cambios se registran con el nombre %1.</translation>
    </message>
    <message>
        <source>The archive is this folder. Your changes are logged under the name %1.</source>
        <translation>El repositorio es esta carpeta. Sus cambios se anotan con el nombre %1.</translation>
    </message>
    <message>
        <source>&amp;Use Another Archive…</source>
        <translation>&amp;Usar otro repositorio…</translation>
    </message>
    <message>
        <source>Choose an Archive, or an Empty Folder for a New One</source>
        <translation>Elegir un repositorio, o una carpeta vacía para uno nuevo</translation>
    </message>
    <message>
        <source>Use another archive…</source>
        <translation>Usar otro repositorio…</translation>
    </message>
    <message>
        <source>&amp;Sign In to a Server…</source>
        <translation>&amp;Iniciar sesión en un servidor…</translation>
    </message>
    <message>
        <source>Sign in to a server…</source>
        <translation>Iniciar sesión en un servidor…</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Earlier Versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Restored areas have their approval again. The present version is kept.</source>
        <translation>Las áreas restauradas recuperan su aprobación. La versión actual se conserva.</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>el programa</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>una persona</translation>
    </message>
    <message>
        <source>%1, in use</source>
        <translation>%1, en uso</translation>
    </message>
    <message>
        <source>Nothing has been saved for this visit.</source>
        <translation>No se ha guardado nada de esta visita.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Hecha por</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Th&amp;eme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Previous B-scan</source>
        <translation>&amp;B-scan anterior</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>&amp;Next B-scan</source>
        <translation>B-&amp;scan siguiente</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Go to the Fo&amp;vea</source>
        <translation>&amp;Ir a la fóvea</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Al&amp;ejar</translation>
    </message>
    <message>
        <source>&amp;Fit All Views</source>
        <translation>Ajustar todas las &amp;vistas</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Ma&amp;ximise the View</source>
        <translation>&amp;Maximizar la vista</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>&amp;Window and Level</source>
        <translation>Ventana y &amp;nivel</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>&amp;Más claro</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Up</source>
        <translation>Ctrl+Shift+Up</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>Más &amp;oscuro</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Down</source>
        <translation>Ctrl+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;More Contrast</source>
        <translation>Más &amp;contraste</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Left</source>
        <translation>Ctrl+Shift+Left</translation>
    </message>
    <message>
        <source>&amp;Less Contrast</source>
        <translation>M&amp;enos contraste</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Right</source>
        <translation>Ctrl+Shift+Right</translation>
    </message>
    <message>
        <source>Show &amp;Lines and Overlays</source>
        <translation>Mostrar &amp;líneas y superposiciones</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Show the ETDRS &amp;Grid</source>
        <translation>Mostrar la &amp;rejilla ETDRS</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>S&amp;hade the Slab in B-scans</source>
        <translation>Sombrear la &amp;franja en los B-scans</translation>
    </message>
    <message>
        <source>B-scans in &amp;True Proportions</source>
        <translation>B-scans en &amp;proporciones reales</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>&amp;Measure a Distance</source>
        <translation>Medir una &amp;distancia</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Drag in any picture to measure, or use the arrows and Space. Ctrl keeps a drag level or upright.</source>
        <translation>Arrastre en cualquier imagen para medir, o use las flechas y Espacio. Ctrl mantiene el arrastre horizontal o vertical.</translation>
    </message>
    <message>
        <source>&amp;Remove the Measurements</source>
        <translation>&amp;Quitar las mediciones</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Ojo simulado</translation>
    </message>
    <message>
        <source>The view was saved.</source>
        <translation>Se guardó la vista.</translation>
    </message>
    <message>
        <source>The view was copied.</source>
        <translation>Se copió la vista.</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>Guardar la vista</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Copy the View</source>
        <translation>&amp;Copiar la vista</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Save the View…</source>
        <translation>&amp;Guardar la vista…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message>
        <source>Ungradable Visit</source>
        <translation>Visita no evaluable</translation>
    </message>
    <message>
        <source>Mark and Go On</source>
        <translation>Marcar y seguir</translation>
    </message>
    <message>
        <source>Poor image quality</source>
        <translation>Mala calidad de imagen</translation>
    </message>
    <message>
        <source>Eye movement</source>
        <translation>Movimiento ocular</translation>
    </message>
    <message>
        <source>The macula is not covered</source>
        <translation>No abarca la mácula</translation>
    </message>
    <message>
        <source>Reason, if you like</source>
        <translation>Motivo (opcional)</translation>
    </message>
    <message>
        <source>The visit then counts in no progression, report or training. Its work is kept.</source>
        <translation>La visita no contará en ninguna progresión, informe ni entrenamiento. Su trabajo se conserva.</translation>
    </message>
    <message>
        <source>The previous visit was marked as ungradable.</source>
        <translation>La visita anterior se marcó como no evaluable.</translation>
    </message>
    <message>
        <source>&amp;Open the Selected Visit</source>
        <translation>&amp;Abrir la visita seleccionada</translation>
    </message>
    <message>
        <source>Open visit</source>
        <translation>Abrir visita</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>&amp;Visita anterior</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Later Visit</source>
        <translation>Visita &amp;posterior</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Other E&amp;ye</source>
        <translation>&amp;Otro ojo</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>All the Patient&apos;s &amp;Visits</source>
        <translation>&amp;Todas las visitas del paciente</translation>
    </message>
    <message>
        <source>Approve and &amp;Next</source>
        <translation>Aprobar y &amp;seguir</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Approve and next</source>
        <translation>Aprobar y seguir</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>Ap&amp;robar</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>Mark as &amp;Ungradable…</source>
        <translation>&amp;Marcar como no evaluable…</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Leave for Later and &amp;Go On</source>
        <translation>&amp;Dejar para después y seguir</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Re&amp;turn to Review</source>
        <translation>D&amp;evolver a revisión</translation>
    </message>
    <message>
        <source>Earlier Versions of the &amp;Work…</source>
        <translation>Versiones anteriores del traba&amp;jo…</translation>
    </message>
    <message>
        <source>&amp;Move to Another Patient, Eye or Date…</source>
        <translation>Mover a otro paciente, ojo o &amp;fecha…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
    <message>
        <source>&amp;Choose Series…</source>
        <translation>E&amp;legir series…</translation>
    </message>
    <message>
        <source>Give the &amp;Scale…</source>
        <translation>&amp;Indicar la escala…</translation>
    </message>
    <message>
        <source>Save Aga&amp;in</source>
        <translation>&amp;Guardar de nuevo</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Guardar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Re&amp;cargar</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>unknown</source>
        <comment>an eye</comment>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Trained on simulated eyes.</source>
        <translation>Entrenado con ojos simulados.</translation>
    </message>
    <message>
        <source>Trained on patients.</source>
        <translation>Entrenado con pacientes.</translation>
    </message>
    <message>
        <source>Trained on %1 simulated eyes.</source>
        <translation>Entrenado con %1 ojos simulados.</translation>
    </message>
    <message>
        <source>Trained on %1 eyes of %2 patients.</source>
        <translation>Entrenado con %1 ojos de %2 pacientes.</translation>
    </message>
    <message>
        <source>%1 for the growth (uniform growth: %2)</source>
        <translation>%1 para el crecimiento (crecimiento uniforme: %2)</translation>
    </message>
    <message>
        <source>%1 for the whole lesion</source>
        <translation>%1 para toda la lesión</translation>
    </message>
    <message>
        <source>Not validated.</source>
        <translation>Sin validar.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 held-out simulated eyes, which says nothing about patients.</source>
        <translation>Mediana de Dice de %1 en %2 ojos simulados de prueba, lo que no dice nada sobre pacientes.</translation>
    </message>
    <message>
        <source>Median Dice %1 on %2 eyes of %3 held-out patients.</source>
        <translation>Mediana de Dice de %1 en %2 ojos de %3 pacientes de prueba.</translation>
    </message>
    <message>
        <source>Eye unknown</source>
        <translation>Ojo desconocido</translation>
    </message>
    <message>
        <source>Right eye (OD)</source>
        <translation>Ojo derecho (OD)</translation>
    </message>
    <message>
        <source>Left eye (OS)</source>
        <translation>Ojo izquierdo (OS)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Curtosis</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Asimetría</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropía</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>FAF lesion</source>
        <translation>Lesión en FAF</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>nac. %1</translation>
    </message>
    <message>
        <source>Patient unknown</source>
        <translation>Paciente desconocido</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>Fecha desconocida</translation>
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
        <translation>%1 B-scans en %2 × %3 mm</translation>
    </message>
    <message>
        <source>scale unknown</source>
        <translation>escala desconocida</translation>
    </message>
    <message>
        <source>scale from the device</source>
        <translation>escala del equipo</translation>
    </message>
    <message>
        <source>nominal scale</source>
        <translation>escala nominal</translation>
    </message>
    <message>
        <source>scale given by the user</source>
        <translation>escala dada por el usuario</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>That score is from OCT alone.</source>
        <translation>Ese resultado es solo con OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::AbstractView</name>
    <message>
        <source>Esc shows all views</source>
        <translation>Esc muestra todas las vistas</translation>
    </message>
</context>
<context>
    <name>retinacast::Approver</name>
    <message>
        <source>The visit is still being analysed. Approve it once you have seen the result.</source>
        <translation>La visita aún se está analizando. Apruébela cuando haya visto el resultado.</translation>
    </message>
    <message>
        <source>The analysis did not finish, so there is nothing to approve. Visit &gt; Reload starts it again.</source>
        <translation>El análisis no terminó, así que no hay nada que aprobar. Visita &gt; Recargar lo reinicia.</translation>
    </message>
    <message>
        <source>The visit was changed again, so it still needs review.</source>
        <translation>La visita volvió a cambiar, así que sigue pendiente de revisión.</translation>
    </message>
    <message>
        <source>The previous visit was approved.</source>
        <translation>Se aprobó la visita anterior.</translation>
    </message>
    <message>
        <source>The visit is approved.</source>
        <translation>La visita está aprobada.</translation>
    </message>
</context>
<context>
    <name>retinacast::BScanSeries</name>
    <message>
        <source>Where the B-scans lie</source>
        <translation>Posición de los B-scans</translation>
    </message>
    <message>
        <source>B-scan</source>
        <translation>B-scan</translation>
    </message>
    <message>
        <source>The first visit&apos;s B-scan</source>
        <translation>B-scan de la primera visita</translation>
    </message>
    <message>
        <source>The second visit&apos;s B-scan</source>
        <translation>B-scan de la segunda visita</translation>
    </message>
    <message>
        <source>This eye has no measured scan. Import one.</source>
        <translation>Este ojo no tiene ningún escaneo medido. Importe uno.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Sin alinear con las demás visitas</translation>
    </message>
    <message>
        <source>This visit&apos;s scan does not cover the place.</source>
        <translation>El escaneo de esta visita no cubre ese lugar.</translation>
    </message>
    <message>
        <source>Loading the scan…</source>
        <translation>Cargando el escaneo…</translation>
    </message>
    <message>
        <source>B-scan %L1 of %L2</source>
        <translation>B-scan %L1 de %L2</translation>
    </message>
    <message>
        <source>up to %L1 µm from the line</source>
        <translation>hasta %L1 µm de la línea</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>No evaluable: omitido en todos los mapas y cifras.</translation>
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
        <translation>B-scan %L1 de %L2</translation>
    </message>
    <message>
        <source>The file lacks this B-scan.</source>
        <translation>Al archivo le falta este B-scan.</translation>
    </message>
    <message>
        <source>Ungradable: left out of all maps and figures.</source>
        <translation>No evaluable: omitido en todos los mapas y cifras.</translation>
    </message>
    <message>
        <source>No scale, so no lines. Give one with Visit &gt; Give the Scale.</source>
        <translation>Sin escala no hay líneas. Use Visita &gt; Indicar la escala.</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudoso</translation>
    </message>
</context>
<context>
    <name>retinacast::CohortPage</name>
    <message>
        <source>Name, ID, variant or treatment</source>
        <translation>Nombre, ID, variante o tratamiento</translation>
    </message>
    <message>
        <source>Entry criteria</source>
        <translation>Criterios de inclusión</translation>
    </message>
    <message>
        <source>Eyes to show</source>
        <translation>Ojos que se muestran</translation>
    </message>
    <message>
        <source>All eyes</source>
        <translation>Todos los ojos</translation>
    </message>
    <message>
        <source>Measured growth has its 95 % interval, and the prognosis its 90 % range.</source>
        <translation>El crecimiento medido lleva su intervalo del 95 %, y el pronóstico su rango del 90 %.</translation>
    </message>
    <message>
        <source>Eligible or borderline</source>
        <translation>Elegible o dudoso</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Elegible</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Sample size…</source>
        <translation>Tamaño muestral…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>No entry criteria</source>
        <translation>Sin criterios de inclusión</translation>
    </message>
    <message>
        <source>Eyes shown: %L1 of %L2</source>
        <translation>Ojos mostrados: %L1 de %L2</translation>
    </message>
    <message>
        <source>Simulated eyes among them: %L1</source>
        <translation>De ellos, ojos simulados: %L1</translation>
    </message>
    <message>
        <source>Out of date: %L1</source>
        <translation>Desactualizados: %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::CorrectionBar</name>
    <message>
        <source>Internal limiting membrane</source>
        <translation>Membrana limitante interna</translation>
    </message>
    <message>
        <source>External limiting membrane</source>
        <translation>Membrana limitante externa</translation>
    </message>
    <message>
        <source>Centre of the ellipsoid zone</source>
        <translation>Centro de la zona elipsoide</translation>
    </message>
    <message>
        <source>Inner edge of the retinal pigment epithelium</source>
        <translation>Borde interno del epitelio pigmentario de la retina</translation>
    </message>
    <message>
        <source>Outer edge of the RPE and Bruch&apos;s membrane</source>
        <translation>Borde externo del EPR y la membrana de Bruch</translation>
    </message>
    <message>
        <source>Border of choroid and sclera</source>
        <translation>Límite entre coroides y esclerótica</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Click in any view to move the cursor. The wheel steps through the B-scans, and zooms with Ctrl.</source>
        <translation>Haga clic en una vista para mover el cursor. La rueda recorre los B-scans y, con Ctrl, amplía.</translation>
    </message>
    <message>
        <source>Drag a Line</source>
        <translation>Arrastrar una línea</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Take hold of a line and drag it up or down.</source>
        <translation>Tome una línea y arrástrela hacia arriba o abajo.</translation>
    </message>
    <message>
        <source>Redraw a Stretch</source>
        <translation>Redibujar un tramo</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Choose a line, then draw where it should run.</source>
        <translation>Elija una línea y dibuje por dónde debe pasar.</translation>
    </message>
    <message>
        <source>Pin a Line to a Point</source>
        <translation>Fijar una línea a un punto</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Choose a line, then click a point that it must pass through. It is found again around that point.</source>
        <translation>Elija una línea y haga clic en un punto por el que deba pasar. Se detecta de nuevo en torno a ese punto.</translation>
    </message>
    <message>
        <source>Mark EZ as Lost</source>
        <translation>Marcar la EZ como ausente</translation>
    </message>
    <message>
        <source>EZ lost</source>
        <translation>Sin EZ</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is lost.</source>
        <translation>Barra el tramo donde falta la zona elipsoide.</translation>
    </message>
    <message>
        <source>Mark EZ as Present</source>
        <translation>Marcar la EZ como presente</translation>
    </message>
    <message>
        <source>EZ present</source>
        <translation>Con EZ</translation>
    </message>
    <message>
        <source>Shift+E</source>
        <translation>Shift+E</translation>
    </message>
    <message>
        <source>Sweep across where the ellipsoid zone is present.</source>
        <translation>Barra el tramo donde la zona elipsoide está presente.</translation>
    </message>
    <message>
        <source>Mark RPE as Lost</source>
        <translation>Marcar el EPR como ausente</translation>
    </message>
    <message>
        <source>RPE lost</source>
        <translation>Sin EPR</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is lost.</source>
        <translation>Barra el tramo donde falta el EPR.</translation>
    </message>
    <message>
        <source>Mark RPE as Present</source>
        <translation>Marcar el EPR como presente</translation>
    </message>
    <message>
        <source>RPE present</source>
        <translation>Con EPR</translation>
    </message>
    <message>
        <source>Shift+A</source>
        <translation>Shift+A</translation>
    </message>
    <message>
        <source>Sweep across where the RPE is present.</source>
        <translation>Barra el tramo donde el EPR está presente.</translation>
    </message>
    <message>
        <source>Move the Fovea</source>
        <translation>Mover la fóvea</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fóvea</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea in the en face map or the B-scan.</source>
        <translation>Haga clic en la fóvea en el mapa en face o en el B-scan.</translation>
    </message>
    <message>
        <source>How far a drag reaches to each side</source>
        <translation>Alcance del arrastre a cada lado</translation>
    </message>
    <message>
        <source>Drag ± </source>
        <translation>Alcance ± </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Drag</source>
        <translation>Más alcance</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Drag</source>
        <translation>Menos alcance</translation>
    </message>
    <message>
        <source>[</source>
        <translation>[</translation>
    </message>
    <message>
        <source>Nudge Up at the Cursor</source>
        <translation>Subir en el cursor</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Nudge Down at the Cursor</source>
        <translation>Bajar en el cursor</translation>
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
        <translation>El área de cada ojo a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Years since the eye&apos;s first compared visit</source>
        <translation>Años desde la primera visita comparada del ojo</translation>
    </message>
    <message>
        <source>Area, mm², on a root scale</source>
        <translation>Área, mm², en escala de raíz</translation>
    </message>
    <message>
        <source>Dashed or hollow: a lower bound</source>
        <translation>Discontinuo o hueco: cota inferior</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWindow</name>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, choose Sign again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Haga clic en una imagen, o pulse su número, para corregirla. Si todas son correctas, elija Firmar de nuevo. H oculta las líneas y Esc vuelve atrás.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Back to the Tasks</source>
        <translation>&amp;Volver a las tareas</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>&amp;Leave the Desk</source>
        <translation>&amp;Dejar el puesto de lectura</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Correcciones sin guardar</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your last changes to this reading are not in the archive. %1</source>
        <translation>Sus últimos cambios en esta lectura no están en el repositorio. %1</translation>
    </message>
    <message>
        <source>&amp;Trials…</source>
        <translation>E&amp;nsayos…</translation>
    </message>
</context>
<context>
    <name>retinacast::DeskWork</name>
    <message>
        <source>Opening the task…</source>
        <translation>Abriendo la tarea…</translation>
    </message>
    <message>
        <source>Your reading is signed.</source>
        <translation>Su lectura está firmada.</translation>
    </message>
    <message>
        <source>Your reading was not signed. %1</source>
        <translation>Su lectura no se firmó. %1</translation>
    </message>
    <message>
        <source>The measure whose outlines are drawn</source>
        <translation>La medida cuyos contornos se dibujan</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Adoptar %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>take reading %1</source>
        <translation>adoptar la lectura %1</translation>
    </message>
    <message>
        <source>The reading was hidden. Check it, then sign it.</source>
        <translation>La lectura estaba oculta. Revísela y luego fírmela.</translation>
    </message>
    <message>
        <source>This reading has no area. Outline it, or sign it as ungradable.</source>
        <translation>Esta lectura no tiene área. Delimítela o fírmela como no evaluable.</translation>
    </message>
    <message>
        <source>Sign the Reading</source>
        <translation>Firmar la lectura</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firmar</translation>
    </message>
    <message>
        <source>Your name, %1, the time and this sentence are stored with the reading for good.</source>
        <translation>Su nombre, %1, la hora y esta frase se guardan de forma permanente con la lectura.</translation>
    </message>
    <message>
        <source>Why it is ungradable</source>
        <translation>Por qué no es evaluable</translation>
    </message>
    <message>
        <source>Why you sign again</source>
        <translation>Por qué firma de nuevo</translation>
    </message>
    <message>
        <source>Give the reason.</source>
        <translation>Indique el motivo.</translation>
    </message>
    <message>
        <source>Not signed. Every change is saved as you make it.</source>
        <translation>Sin firmar. Cada cambio se guarda al instante.</translation>
    </message>
    <message>
        <source>A reading has changed since you decided, so decide again. %1</source>
        <translation>Una lectura ha cambiado desde su decisión; decida de nuevo. %1</translation>
    </message>
    <message>
        <source>Your changes count only once you sign again. %1</source>
        <translation>Sus cambios solo cuentan cuando firme de nuevo. %1</translation>
    </message>
    <message>
        <source>&amp;Sign the Reading…</source>
        <translation>&amp;Firmar la lectura…</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Sign as &amp;Ungradable…</source>
        <translation>Firmar como &amp;no evaluable…</translation>
    </message>
    <message>
        <source>Your S&amp;ignatures</source>
        <translation>Sus f&amp;irmas</translation>
    </message>
    <message>
        <source>Your Signatures</source>
        <translation>Sus firmas</translation>
    </message>
    <message>
        <source>The last one counts.</source>
        <translation>Cuenta la última.</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Firmar…</translation>
    </message>
    <message>
        <source>Ungradable…</source>
        <translation>No evaluable…</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <translation>Ojo simulado</translation>
    </message>
    <message>
        <source>Your last change is not saved. It is kept here, and tried again every few seconds. %1</source>
        <translation>Su último cambio no está guardado. Se conserva aquí y se reintenta cada pocos segundos. %1</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>OCT volume</source>
        <translation>Volumen OCT</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitraje</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Sus tareas</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Su lectura</translation>
    </message>
    <message>
        <source>Nothing is waiting for you.</source>
        <translation>No tiene nada pendiente.</translation>
    </message>
    <message>
        <source>Open the task</source>
        <translation>Abrir la tarea</translation>
    </message>
    <message>
        <source>The desk of %1</source>
        <translation>Puesto de lectura de %1</translation>
    </message>
    <message>
        <source>The archive&apos;s owner has not admitted you as staff, so you see your coded tasks in open trials and nothing else.</source>
        <translation>El propietario del repositorio no le ha admitido como personal, así que solo ve sus tareas codificadas de los ensayos abiertos.</translation>
    </message>
    <message>
        <source>While you grade in an open trial, this archive shows you your coded tasks and nothing else.</source>
        <translation>Mientras evalúe en un ensayo abierto, este repositorio solo le muestra sus tareas codificadas.</translation>
    </message>
</context>
<context>
    <name>retinacast::DoubtSheet</name>
    <message>
        <source>Doubtful B-scans: %1 here, %2 to come</source>
        <translation>B-scans dudosos: %1 aquí, %2 por ver</translation>
    </message>
    <message>
        <source>%1, counted as DDAF</source>
        <translation>%1, cuenta como DDAF</translation>
    </message>
    <message>
        <source>%1, not counted as DDAF</source>
        <translation>%1, no cuenta como DDAF</translation>
    </message>
    <message>
        <source>No region is doubtful.</source>
        <translation>Ninguna región es dudosa.</translation>
    </message>
    <message>
        <source>Doubtful regions: %1 here, %2 to come</source>
        <translation>Regiones dudosas: %1 aquí, %2 por ver</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful Region</source>
        <translation>&amp;Siguiente región dudosa</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Doubtful places</source>
        <translation>Lugares dudosos</translation>
    </message>
    <message>
        <source>Click one, or press its number, to correct it. If all are right, approve again to go on. H hides the lines, and Esc goes back.</source>
        <translation>Haga clic en una imagen o pulse su número para corregirla. Si todas están bien, apruebe de nuevo. H oculta las líneas y Esc vuelve.</translation>
    </message>
</context>
<context>
    <name>retinacast::Doubts</name>
    <message>
        <source>The visit is not approved yet. Check that the vessels match at pair %L1, then approve it.</source>
        <translation>La visita aún no está aprobada. Compruebe que los vasos coinciden en el par %L1 y luego apruébela.</translation>
    </message>
    <message>
        <source>The visit is not approved yet. Pair %L1 bends the fit: move it, or delete it with Del.</source>
        <translation>La visita aún no está aprobada. El par %L1 deforma el ajuste: muévalo o elimínelo con Supr.</translation>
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
        <translation>Solo un volumen de B-scans paralelos tiene mapas en face.</translation>
    </message>
    <message>
        <source>There are no maps without the scan&apos;s scale.</source>
        <translation>Sin la escala del escaneo no hay mapas.</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Detectando las capas…</translation>
    </message>
    <message>
        <source>The maps need the layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Los mapas requieren las capas. Elija Análisis &gt; Detectar las capas.</translation>
    </message>
    <message>
        <source>En face map</source>
        <translation>Mapa en face</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This slab has no thickness map.</source>
        <translation>Esta franja no tiene mapa de grosor.</translation>
    </message>
    <message>
        <source>No FAF is registered to this scan.</source>
        <translation>No hay ninguna FAF alineada con esta OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeSource</name>
    <message>
        <source>Working out the cohort&apos;s figures…</source>
        <translation>Calculando las cifras de la cohorte…</translation>
    </message>
</context>
<context>
    <name>retinacast::EyeTrend</name>
    <message>
        <source>Rings of growth: %1</source>
        <translation>Anillos de crecimiento: %1</translation>
    </message>
    <message>
        <source>Conclusion: %1</source>
        <translation>Conclusión: %1</translation>
    </message>
    <message>
        <source>Visits and area over time: %1</source>
        <translation>Visitas y área en el tiempo: %1</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Sin alinear con las demás visitas</translation>
    </message>
</context>
<context>
    <name>retinacast::FafEditor</name>
    <message>
        <source>No FAF picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>No hay imagen FAF. Use Archivo &gt; Añadir imagen FAF, o suéltela aquí.</translation>
    </message>
    <message>
        <source>The FAF has no scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>La FAF no tiene escala. Use Visita &gt; Indicar la escala.</translation>
    </message>
    <message>
        <source>The FAF is being analysed…</source>
        <translation>Analizando la FAF…</translation>
    </message>
    <message>
        <source>This needs the scan&apos;s layers. Choose Analysis &gt; Find Layers.</source>
        <translation>Esto requiere las capas del escaneo. Elija Análisis &gt; Detectar las capas.</translation>
    </message>
    <message>
        <source>The work on the FAF was cancelled. Choose Register Again in the Registration step.</source>
        <translation>Se canceló el trabajo en la FAF. Elija Alinear de nuevo en el paso Alineación.</translation>
    </message>
    <message>
        <source>Proposing the lesion…</source>
        <translation>Proponiendo la lesión…</translation>
    </message>
    <message>
        <source>Registering the FAF…</source>
        <translation>Alineando la FAF…</translation>
    </message>
    <message>
        <source>register again</source>
        <translation>alinear de nuevo</translation>
    </message>
</context>
<context>
    <name>retinacast::FeaturesStep</name>
    <message>
        <source>How bright the slab is on average.</source>
        <translation>El brillo medio de la franja.</translation>
    </message>
    <message>
        <source>How much the brightness varies with depth: high where bands are distinct.</source>
        <translation>Cuánto varía el brillo con la profundidad: alta donde las bandas son nítidas.</translation>
    </message>
    <message>
        <source>The slab&apos;s brightest pixel: high at an intact bright band or a fleck.</source>
        <translation>El píxel más claro de la franja: alto en una banda brillante intacta o un fleck.</translation>
    </message>
    <message>
        <source>The slab&apos;s darkest pixel: high where the dark gaps between bands are filled.</source>
        <translation>El píxel más oscuro de la franja: alto donde se rellenan los huecos oscuros entre bandas.</translation>
    </message>
    <message>
        <source>The slab&apos;s middle brightness, which a single bright spot does not change.</source>
        <translation>El brillo central de la franja, que un solo punto brillante no altera.</translation>
    </message>
    <message>
        <source>How much a few pixels stand out from the rest of the slab, bright or dark.</source>
        <translation>Cuánto destacan unos pocos píxeles, claros u oscuros, del resto de la franja.</translation>
    </message>
    <message>
        <source>Positive for a few bright pixels in a dark slab, negative for the reverse.</source>
        <translation>Positiva con pocos píxeles claros en una franja oscura; negativa a la inversa.</translation>
    </message>
    <message>
        <source>How many different greys the slab holds: low where it is thin or uniform.</source>
        <translation>Cuántos grises distintos hay en la franja: baja donde es fina o uniforme.</translation>
    </message>
    <message>
        <source>The distance between the slab&apos;s two lines: zero where its band is lost.</source>
        <translation>La distancia entre las dos líneas de la franja: cero donde falta su banda.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner segments.</source>
        <translation>Esta franja contiene los segmentos internos de los fotorreceptores.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; outer segments.</source>
        <translation>Esta franja contiene los segmentos externos de los fotorreceptores.</translation>
    </message>
    <message>
        <source>This slab holds the pigment epithelium and Bruch&apos;s membrane.</source>
        <translation>Esta franja contiene el epitelio pigmentario y la membrana de Bruch.</translation>
    </message>
    <message>
        <source>This slab holds the choroid, which is bright where the pigment epithelium is lost.</source>
        <translation>Esta franja contiene la coroides, que brilla donde falta el epitelio pigmentario.</translation>
    </message>
    <message>
        <source>This slab holds the photoreceptors&apos; inner and outer segments.</source>
        <translation>Esta franja contiene los segmentos internos y externos de los fotorreceptores.</translation>
    </message>
    <message>
        <source>This slab is a thin band along the ellipsoid zone.</source>
        <translation>Esta franja es una banda fina a lo largo de la zona elipsoide.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>In 3&amp;D</source>
        <translation>En 3&amp;D</translation>
    </message>
    <message>
        <source>All &amp;Features of One Slab</source>
        <translation>&amp;Todas las características de una franja</translation>
    </message>
    <message>
        <source>All features of one slab</source>
        <translation>Todas en una franja</translation>
    </message>
    <message>
        <source>One Feature in All &amp;Slabs</source>
        <translation>&amp;Una característica en todas las franjas</translation>
    </message>
    <message>
        <source>One feature in all slabs</source>
        <translation>Una en todas las franjas</translation>
    </message>
    <message>
        <source>&amp;3D View</source>
        <translation>Vista &amp;3D</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>&amp;Next Feature</source>
        <translation>&amp;Característica siguiente</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Feature</source>
        <translation>Característica &amp;anterior</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Next S&amp;lab</source>
        <translation>&amp;Franja siguiente</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Previous Sla&amp;b</source>
        <translation>F&amp;ranja anterior</translation>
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
        <translation>%1 meses: %2</translation>
    </message>
    <message>
        <source>Likely range: %1 to %2</source>
        <translation>Rango probable: %1 a %2</translation>
    </message>
    <message>
        <source>&amp;Horizon</source>
        <translation>&amp;Plazo</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>En la imagen</translation>
    </message>
    <message>
        <source>Measured at this visit</source>
        <translation>Medido en esta visita</translation>
    </message>
    <message>
        <source>Atrophy forecast</source>
        <translation>Predicción de atrofia</translation>
    </message>
    <message>
        <source>Fill In the &amp;Growth</source>
        <translation>R&amp;ellenar el crecimiento</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Show &amp;Outlines Only</source>
        <translation>&amp;Mostrar solo los contornos</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contornos</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Show the &amp;Probability</source>
        <translation>M&amp;ostrar la probabilidad</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Show Which Feature &amp;Wins</source>
        <translation>Mostrar la &amp;característica dominante</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Dominante</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Explain this horizon (%1)</source>
        <translation>Explicar este plazo (%1)</translation>
    </message>
    <message>
        <source>Nine in ten of the model&apos;s errors on held-out eyes lay within this range.</source>
        <translation>Nueve de cada diez errores del modelo en ojos de prueba cayeron en este rango.</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 meses</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>sin actualizar</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>There is no forecast without the scan&apos;s scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Sin la escala del escaneo no hay predicción. Use Visita &gt; Indicar la escala.</translation>
    </message>
    <message>
        <source>Check the lines, then press Run forecast.</source>
        <translation>Revise las líneas y pulse Predecir.</translation>
    </message>
    <message>
        <source>The lines or the models have changed. Press Run forecast again.</source>
        <translation>Las líneas o los modelos han cambiado. Pulse Predecir de nuevo.</translation>
    </message>
</context>
<context>
    <name>retinacast::ForecastStep</name>
    <message>
        <source>Forecast</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>&amp;Features in Use</source>
        <translation>C&amp;aracterísticas en uso</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>sin actualizar</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 meses</translation>
    </message>
</context>
<context>
    <name>retinacast::FormDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>retinacast::FundusView</name>
    <message>
        <source>Not from the day of the scan.</source>
        <translation>No es del día del escaneo.</translation>
    </message>
    <message>
        <source>Localizer</source>
        <translation>Localizador</translation>
    </message>
    <message>
        <source>The file does not say where the scan lies.</source>
        <translation>El archivo no indica dónde está el escaneo.</translation>
    </message>
    <message>
        <source>FAF · %1</source>
        <translation>FAF · %1</translation>
    </message>
    <message>
        <source>Fundus picture</source>
        <translation>Imagen de fondo de ojo</translation>
    </message>
    <message>
        <source>No fundus picture. Add one with File &gt; Add FAF Picture, or drop it here.</source>
        <translation>No hay imagen de fondo de ojo. Use Archivo &gt; Añadir imagen FAF, o suéltela aquí.</translation>
    </message>
</context>
<context>
    <name>retinacast::GradingBar</name>
    <message>
        <source>&amp;Tool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Expandir</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Press on a dark patch. Drag to the right to take in lighter pixels, and to the left to shut them out.</source>
        <translation>Pulse en una zona oscura. Arrastre a la derecha para incluir píxeles más claros y a la izquierda para excluirlos.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Paint with the chosen grade. The keys [ and ] change the size.</source>
        <translation>Pinte con el grado elegido. Las teclas [ y ] cambian el tamaño.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Paint over what is no lesion. The keys [ and ] change the size.</source>
        <translation>Pinte sobre lo que no es lesión. Las teclas [ y ] cambian el tamaño.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Return</translation>
    </message>
    <message>
        <source>Remove takes away a false region and Grow adds a missed one. H hides the outlines. The dotted one is the disc.</source>
        <translation>Quitar elimina una región falsa y Expandir añade una omitida. H oculta los contornos. El punteado es la papila.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Click a region or a blocking line to remove it.</source>
        <translation>Haga clic en una región o una barrera para quitarla.</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>Reclasificar</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Click a region to switch it between DDAF and QDAF, or a dashed one to count it as DDAF.</source>
        <translation>Haga clic en una región para alternar entre DDAF y QDAF, o en una discontinua para contarla como DDAF.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Click a few places on the edge; the line follows it. The first one or Enter fills; Backspace goes back.</source>
        <translation>Haga clic en algunos puntos del borde; la línea lo sigue. El primero o Intro rellena; Retroceso vuelve atrás.</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Click corners, or drag to draw. The first corner or Enter fills; Backspace goes back.</source>
        <translation>Haga clic en los vértices o arrastre para dibujar. El primero o Intro rellena; Retroceso vuelve atrás.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Drag a line right across a dark bridge. Grow, Remove and Regrade stop at it.</source>
        <translation>Trace una línea que cruce todo un puente oscuro. Expandir, Quitar y Reclasificar se detienen en ella.</translation>
    </message>
    <message>
        <source>Fovea</source>
        <translation>Fóvea</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Click the fovea. The ETDRS fields and the distance to it follow.</source>
        <translation>Haga clic en la fóvea. Los sectores ETDRS y la distancia a ella se actualizan.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Papila</translation>
    </message>
    <message>
        <source>Shift+F</source>
        <translation>Shift+F</translation>
    </message>
    <message>
        <source>Click the middle of the disc, or drag from there to its edge. If none is in view, click far beside the picture.</source>
        <translation>Haga clic en el centro de la papila o arrastre desde ahí hasta su borde. Si no se ve, haga clic lejos de la imagen.</translation>
    </message>
    <message>
        <source>Fill the Outline</source>
        <translation>Rellenar el contorno</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take Back the Last Corner</source>
        <translation>Deshacer el último vértice</translation>
    </message>
    <message>
        <source>Remove All Regions</source>
        <translation>Quitar todas las regiones</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>remove all regions</source>
        <translation>quitar todas las regiones</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Put the Fovea and the Disc Back</source>
        <translation>Restablecer la fóvea y la papila</translation>
    </message>
    <message>
        <source>put the fovea and the disc back</source>
        <translation>restablecer la fóvea y la papila</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>Mark definitely decreased autofluorescence</source>
        <translation>Marcar autofluorescencia claramente disminuida</translation>
    </message>
    <message>
        <source>QDAF</source>
        <translation>QDAF</translation>
    </message>
    <message>
        <source>Mark questionably decreased autofluorescence</source>
        <translation>Marcar autofluorescencia dudosamente disminuida</translation>
    </message>
    <message>
        <source>Width of the brush and the eraser</source>
        <translation>Anchura del pincel y del borrador</translation>
    </message>
    <message>
        <source>Brush </source>
        <translation>Pincel </translation>
    </message>
    <message>
        <source> µm</source>
        <translation> µm</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Pincel más ancho</translation>
    </message>
    <message>
        <source>]</source>
        <translation>]</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Pincel más fino</translation>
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
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Mapa de característica</translation>
    </message>
    <message>
        <source>Whole fundus picture</source>
        <translation>Imagen de fondo completa</translation>
    </message>
    <message>
        <source>The dotted forecast is out of date.</source>
        <translation>La predicción punteada está desactualizada.</translation>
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
        <translation>%1 hoy</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 meses</translation>
    </message>
</context>
<context>
    <name>retinacast::GuidePage</name>
    <message>
        <source>This page is missing. Install Retinacast again.</source>
        <translation>Falta esta página. Vuelva a instalar Retinacast.</translation>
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
        <translation>Dice crecim.</translation>
    </message>
    <message>
        <source>Error, mm²</source>
        <translation>Error, mm²</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Uniform growth</source>
        <translation>Crecimiento uniforme</translation>
    </message>
    <message>
        <source>Prognosis at this visit</source>
        <translation>Pronóstico en esta visita</translation>
    </message>
    <message>
        <source>Looking for follow-up visits…</source>
        <translation>Buscando visitas de seguimiento…</translation>
    </message>
    <message>
        <source>Against the visit of %1</source>
        <translation>Frente a la visita del %1</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s DDAF.</source>
        <translation>La línea discontinua es la DDAF de esa visita.</translation>
    </message>
    <message>
        <source>The dashed line is that visit&apos;s RPE loss.</source>
        <translation>La línea discontinua es la pérdida de EPR de esa visita.</translation>
    </message>
    <message>
        <source>The areas are estimates.</source>
        <translation>Las áreas son estimaciones.</translation>
    </message>
    <message>
        <source>The two lesions are not both approved.</source>
        <translation>No están aprobadas ambas lesiones.</translation>
    </message>
    <message>
        <source>Both visits cover %1 % of the forecast.</source>
        <translation>Ambas visitas cubren el %1 % de la predicción.</translation>
    </message>
    <message>
        <source>The model was trained on this scan, so its score is too good.</source>
        <translation>El modelo se entrenó con este escaneo, así que su resultado es demasiado bueno.</translation>
    </message>
</context>
<context>
    <name>retinacast::HistoryLoader</name>
    <message>
        <source>Open a visit from the list of patients.</source>
        <translation>Abra una visita desde la lista de pacientes.</translation>
    </message>
    <message>
        <source>The last change is not in the archive, so its figures would be out of date. %1</source>
        <translation>El último cambio no está en el repositorio, así que sus cifras estarían desfasadas. %1</translation>
    </message>
    <message>
        <source>Comparing the visits was stopped.</source>
        <translation>Se detuvo la comparación de las visitas.</translation>
    </message>
    <message>
        <source>Measuring and comparing this patient&apos;s visits…</source>
        <translation>Midiendo y comparando las visitas de este paciente…</translation>
    </message>
    <message>
        <source>No visit of this patient can be measured.</source>
        <translation>No se puede medir ninguna visita de este paciente.</translation>
    </message>
    <message>
        <source>The patient&apos;s figures have changed. Look at the report again, then repeat this.</source>
        <translation>Las cifras del paciente han cambiado. Vuelva a mirar el informe y repita esto.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparando las visitas</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
</context>
<context>
    <name>retinacast::Home</name>
    <message>
        <source>The archive&apos;s lists</source>
        <translation>Las listas del repositorio</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Lista de trabajo</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Cohorte</translation>
    </message>
    <message>
        <source>The example is a simulated patient. Nothing that you open leaves this computer.</source>
        <translation>El ejemplo es un paciente simulado. Nada de lo que abra sale de este equipo.</translation>
    </message>
    <message>
        <source>Worklist (%L1)</source>
        <translation>Lista de trabajo (%L1)</translation>
    </message>
    <message>
        <source>The archive is empty. Drop OCT scans and FAF pictures here: files or folders, just as the scanner gave them.</source>
        <translation>El repositorio está vacío. Suelte aquí escaneos OCT e imágenes FAF: archivos o carpetas, tal como salen del equipo.</translation>
    </message>
    <message>
        <source>Drop an OCT scan here: a file or a folder, just as the scanner gave it. It will not be stored.</source>
        <translation>Suelte aquí un escaneo OCT: un archivo o una carpeta, tal como sale del equipo. No se guardará.</translation>
    </message>
</context>
<context>
    <name>retinacast::ImageView</name>
    <message>
        <source>Window %L1, level %L2</source>
        <translation>Ventana %L1, nivel %L2</translation>
    </message>
    <message>
        <source>Arrows drag · Space lets go</source>
        <translation>Las flechas arrastran · Espacio suelta</translation>
    </message>
    <message>
        <source>Arrows move · Space presses · Esc</source>
        <translation>Las flechas mueven · Espacio pulsa · Esc</translation>
    </message>
</context>
<context>
    <name>retinacast::Intake</name>
    <message>
        <source>The import was stopped. What it had finished is in the archive; import the same files again for the rest.</source>
        <translation>Se detuvo la importación. Lo terminado está en el repositorio; importe de nuevo los mismos archivos para el resto.</translation>
    </message>
    <message>
        <source>An import is running. Wait for it, and then import these files.</source>
        <translation>Hay una importación en curso. Espere a que termine e importe luego estos archivos.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>The import broke off. %1 What it had finished is in the archive; mend that, and import the same files again.</source>
        <translation>La importación se interrumpió. %1 Lo terminado está en el repositorio; corrija la causa e importe de nuevo los mismos archivos.</translation>
    </message>
    <message>
        <source>Series imported: %L1. In the archive already: %L2. Left out: %L3.</source>
        <translation>Series importadas: %L1. Ya en el repositorio: %L2. Omitidas: %L3.</translation>
    </message>
    <message>
        <source>Not Everything Was Imported</source>
        <translation>No se importó todo</translation>
    </message>
    <message>
        <source>Analysing new visits…</source>
        <translation>Analizando las visitas nuevas…</translation>
    </message>
    <message>
        <source>Every visit is analysed already.</source>
        <translation>Todas las visitas están ya analizadas.</translation>
    </message>
    <message>
        <source>Visits analysed: %L1.</source>
        <translation>Visitas analizadas: %L1.</translation>
    </message>
    <message>
        <source>Visits that could not be analysed: %L1. The worklist says why.</source>
        <translation>Visitas que no se pudieron analizar: %L1. La lista de trabajo indica por qué.</translation>
    </message>
</context>
<context>
    <name>retinacast::IntakeDialog</name>
    <message>
        <source>Choose What to Import</source>
        <translation>Elegir qué importar</translation>
    </message>
    <message>
        <source>Choose What to Open</source>
        <translation>Elegir qué abrir</translation>
    </message>
    <message>
        <source>What is ticked is copied into the archive. Your files stay as they are, and what the archive has already is not added twice.</source>
        <translation>Lo marcado se copia al repositorio. Sus archivos no cambian, y lo que el repositorio ya tiene no se añade dos veces.</translation>
    </message>
    <message>
        <source>What was skipped, and why</source>
        <translation>Qué se omitió y por qué</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tick a scan, a FAF picture, or one of each.</source>
        <translation>Marque un escaneo, una imagen FAF o uno de cada.</translation>
    </message>
    <message>
        <source>What has a question mark is proposed, from the names and the side of the disc. Check it: going on confirms it.</source>
        <translation>Lo que lleva interrogación es una propuesta, según los nombres y el lado de la papila. Compruébelo: al continuar lo confirma.</translation>
    </message>
    <message>
        <source>Series without an eye, a date or a scale: %L1. Select one or several to fill that in, or do it later in the Visit menu.</source>
        <translation>Series sin ojo, fecha o escala: %L1. Seleccione una o varias para completarlo, o hágalo después en el menú Visita.</translation>
    </message>
    <message>
        <source>Add to the Open Scan</source>
        <translation>Añadir al escaneo abierto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Tick what you want to import.</source>
        <translation>Marque lo que quiera importar.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n Series</source>
        <translation>
            <numerusform>Importar %n serie</numerusform>
            <numerusform>Importar %n series</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkDesk</name>
    <message>
        <source>Each number should mark the same branching in both pictures. Drag a point to correct it, or nudge it with the arrow keys. Click to add a pair, then check its other point.</source>
        <translation>Cada número debe marcar la misma bifurcación en ambas imágenes. Corrija un punto arrastrándolo o con las flechas. Haga clic para añadir un par y revise luego su otro punto.</translation>
    </message>
    <message>
        <source>&amp;Check the Fit</source>
        <translation>&amp;Comprobar el ajuste</translation>
    </message>
    <message>
        <source>Check:</source>
        <translation>Comprobar:</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Alternar</translation>
    </message>
    <message>
        <source>Vessels</source>
        <translation>Vasos</translation>
    </message>
    <message>
        <source>&amp;Next Landmark</source>
        <translation>&amp;Referencia siguiente</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous Landmark</source>
        <translation>Referencia &amp;anterior</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>Nudge in the &amp;Other Picture</source>
        <translation>Ajustar en la &amp;otra imagen</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Delete the Landmark</source>
        <translation>&amp;Eliminar la referencia</translation>
    </message>
    <message>
        <source>Delete pair</source>
        <translation>Eliminar par</translation>
    </message>
    <message>
        <source>&amp;Snap to Branchings</source>
        <translation>Ajustar a las &amp;bifurcaciones</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Snap to branchings</source>
        <translation>Imantar</translation>
    </message>
</context>
<context>
    <name>retinacast::LandmarkEditor</name>
    <message>
        <source>add landmark %1</source>
        <translation>añadir la referencia %1</translation>
    </message>
    <message>
        <source>move landmark %1</source>
        <translation>mover la referencia %1</translation>
    </message>
    <message>
        <source>nudge landmark %1</source>
        <translation>ajustar la referencia %1</translation>
    </message>
    <message>
        <source>delete landmark %1</source>
        <translation>eliminar la referencia %1</translation>
    </message>
    <message>
        <source>approve the registration</source>
        <translation>aprobar la alineación</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>retirar la aprobación</translation>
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
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Sin el par</translation>
    </message>
    <message>
        <source>How far the fit puts the two points of the pair apart</source>
        <translation>Distancia a la que el ajuste deja los dos puntos del par</translation>
    </message>
    <message>
        <source>The same for the fit of all the other pairs</source>
        <translation>Lo mismo para el ajuste con todos los demás pares</translation>
    </message>
    <message>
        <source>Pair %L1 lies %2 from where the others put it.</source>
        <translation>El par %L1 está a %2 de donde lo sitúan los demás.</translation>
    </message>
    <message>
        <source>Shift from one pair.</source>
        <translation>Traslación con un par.</translation>
    </message>
    <message>
        <source>Turn, scale and shift.</source>
        <translation>Giro, escala y traslación.</translation>
    </message>
    <message>
        <source>Affine fit.</source>
        <translation>Ajuste afín.</translation>
    </message>
    <message>
        <source>%1 Residual %2; leave-one-out error %3.</source>
        <translation>%1 Residuo %2; error dejando uno fuera %3.</translation>
    </message>
    <message>
        <source>outlier %L1</source>
        <translation>atípico %L1</translation>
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
        <translation>La imagen del escaneo con sus referencias</translation>
    </message>
    <message>
        <source>The FAF with its landmarks</source>
        <translation>La FAF con sus referencias</translation>
    </message>
    <message>
        <source>A picture with its landmarks</source>
        <translation>Una imagen con sus referencias</translation>
    </message>
    <message>
        <source>Magnifier</source>
        <translation>Lupa</translation>
    </message>
    <message>
        <source>OCT, mean from ELM to Bruch&apos;s membrane</source>
        <translation>OCT, media de la ELM a la membrana de Bruch</translation>
    </message>
    <message>
        <source>OCT localizer</source>
        <translation>Localizador de la OCT</translation>
    </message>
</context>
<context>
    <name>retinacast::LayersStep</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message numerus="yes">
        <source>%n to review</source>
        <translation>
            <numerusform>%n por revisar</numerusform>
            <numerusform>%n por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>por aprobar</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Mapa de característica</translation>
    </message>
    <message>
        <source>Show the &amp;FAF in Place of the Map</source>
        <translation>Mostrar la &amp;FAF en lugar del mapa</translation>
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
        <translation>Medido en la OCT</translation>
    </message>
    <message>
        <source>Show EZ Loss on the Map</source>
        <translation>Mostrar la pérdida de EZ en el mapa</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>Show RPE Loss on the Map</source>
        <translation>Mostrar la pérdida de EPR en el mapa</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>Central thickness</source>
        <translation>Grosor central</translation>
    </message>
    <message>
        <source>Show the &amp;Device&apos;s Lines</source>
        <translation>&amp;Mostrar las líneas del equipo</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Adopt Them in This B-scan</source>
        <translation>Adoptarlas en este B-scan</translation>
    </message>
    <message>
        <source>Adopt Them in All B-scans</source>
        <translation>Adoptarlas en todos los B-scans</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Adopt here</source>
        <translation>Adoptar aquí</translation>
    </message>
    <message>
        <source>Adopt all</source>
        <translation>En todos</translation>
    </message>
    <message>
        <source>The device&apos;s lines</source>
        <translation>Las líneas del equipo</translation>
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
        <translation>Áreas por sector ETDRS</translation>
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
        <translation>Visto</translation>
    </message>
    <message>
        <source>How much of the field the picture shows</source>
        <translation>Qué parte del sector muestra la imagen</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>change the least darkness</source>
        <translation>cambiar la oscuridad mínima</translation>
    </message>
    <message>
        <source>DDAF </source>
        <translation>DDAF </translation>
    </message>
    <message>
        <source>The least darkness of DDAF; the vessels or the disc are 100 %</source>
        <translation>Oscuridad mínima de la DDAF; los vasos o la papila son el 100 %</translation>
    </message>
    <message>
        <source>QDAF </source>
        <translation>QDAF </translation>
    </message>
    <message>
        <source>The least darkness of QDAF; healthy retina is 0 %</source>
        <translation>Oscuridad mínima de la QDAF; la retina sana es el 0 %</translation>
    </message>
    <message>
        <source>Least darkness of a region, at all visits of this eye:</source>
        <translation>Oscuridad mínima de una zona, en todas las visitas de este ojo:</translation>
    </message>
    <message>
        <source>&amp;Propose Again</source>
        <translation>&amp;Proponer de nuevo</translation>
    </message>
    <message>
        <source>propose the lesion</source>
        <translation>proponer la lesión</translation>
    </message>
    <message>
        <source>Propose again</source>
        <translation>Proponer otra vez</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Sustituirlo</translation>
    </message>
    <message>
        <source>This outline is approved. A new proposal takes its place and needs approval. The archive keeps the approved one under Visit &gt; Earlier Versions of the Work.</source>
        <translation>Este contorno está aprobado. Una nueva propuesta lo sustituye y necesita aprobación. El repositorio conserva el aprobado en Visita &gt; Versiones anteriores del trabajo.</translation>
    </message>
    <message>
        <source>Outline by &amp;Hand</source>
        <translation>Contornear a ma&amp;no</translation>
    </message>
    <message>
        <source>outline by hand</source>
        <translation>contornear a mano</translation>
    </message>
    <message>
        <source>Outline by hand</source>
        <translation>Contornear a mano</translation>
    </message>
    <message>
        <source>Your reading</source>
        <translation>Su lectura</translation>
    </message>
    <message>
        <source>The fovea is carried over from the scan of another visit.</source>
        <translation>La fóvea se toma de la OCT de otra visita.</translation>
    </message>
    <message>
        <source>≥ marks a lower bound: the lesion reaches the edge of what can be judged.</source>
        <translation>≥ indica un límite inferior: la lesión llega al borde de lo que puede valorarse.</translation>
    </message>
    <message>
        <source>&amp;Approve the Lesion</source>
        <translation>&amp;Aprobar la lesión</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>approve the lesion</source>
        <translation>aprobar la lesión</translation>
    </message>
    <message>
        <source>withdraw the approval</source>
        <translation>retirar la aprobación</translation>
    </message>
    <message>
        <source>&amp;Save Mask…</source>
        <translation>&amp;Guardar máscara…</translation>
    </message>
    <message>
        <source>&amp;Load Mask…</source>
        <translation>&amp;Cargar máscara…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>The fovea was not found, so there are no ETDRS fields. Place it with F.</source>
        <translation>No se encontró la fóvea, así que no hay sectores ETDRS. Sitúela con F.</translation>
    </message>
    <message>
        <source>The fovea was placed by hand.</source>
        <translation>La fóvea se situó a mano.</translation>
    </message>
    <message>
        <source>The fovea and the fields rest on a registration that is not approved.</source>
        <translation>La fóvea y los sectores se basan en una alineación sin aprobar.</translation>
    </message>
    <message>
        <source>The scale is nominal, so all figures are estimates.</source>
        <translation>La escala es nominal, así que todas las cifras son estimaciones.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Inner superior</source>
        <translation>Sup. interno</translation>
    </message>
    <message>
        <source>Inner nasal</source>
        <translation>Nasal interno</translation>
    </message>
    <message>
        <source>Inner inferior</source>
        <translation>Inf. interno</translation>
    </message>
    <message>
        <source>Inner temporal</source>
        <translation>Temp. interno</translation>
    </message>
    <message>
        <source>Outer superior</source>
        <translation>Sup. externo</translation>
    </message>
    <message>
        <source>Outer nasal</source>
        <translation>Nasal externo</translation>
    </message>
    <message>
        <source>Outer inferior</source>
        <translation>Inf. externo</translation>
    </message>
    <message>
        <source>Outer temporal</source>
        <translation>Temp. externo</translation>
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
        <translation>Lesión</translation>
    </message>
    <message>
        <source>Show the &amp;ETDRS Grid</source>
        <translation>&amp;Mostrar la rejilla ETDRS</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Show the &amp;Flecks</source>
        <translation>Mostrar los &amp;flecks</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>sin evaluar</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>por aprobar</translation>
    </message>
</context>
<context>
    <name>retinacast::LineEditor</name>
    <message>
        <source>pin %1</source>
        <translation>fijar %1</translation>
    </message>
    <message>
        <source>carry %1 to the neighbours</source>
        <translation>propagar %1 a los vecinos</translation>
    </message>
    <message>
        <source>Correcting…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>Nothing changed: the lines were there already, or found no match.</source>
        <translation>Nada cambió: las líneas ya estaban ahí o no hallaron correspondencia.</translation>
    </message>
    <message>
        <source>nudge %1</source>
        <translation>ajustar %1</translation>
    </message>
    <message>
        <source>accept B-scan %1</source>
        <translation>aceptar el B-scan %1</translation>
    </message>
    <message>
        <source>mark B-scan %1 as ungradable</source>
        <translation>marcar el B-scan %1 como no evaluable</translation>
    </message>
    <message>
        <source>mark B-scan %1 as gradable</source>
        <translation>marcar el B-scan %1 como evaluable</translation>
    </message>
    <message>
        <source>adopt the device&apos;s lines</source>
        <translation>adoptar las líneas del equipo</translation>
    </message>
    <message>
        <source>move the fovea</source>
        <translation>mover la fóvea</translation>
    </message>
    <message>
        <source>No B-scan is doubtful.</source>
        <translation>Ningún B-scan es dudoso.</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>arrastrar %1</translation>
    </message>
    <message>
        <source>redraw %1</source>
        <translation>redibujar %1</translation>
    </message>
    <message>
        <source>mark the %1 as lost</source>
        <translation>marcar %1 como ausente</translation>
    </message>
    <message>
        <source>mark the %1 as present</source>
        <translation>marcar %1 como presente</translation>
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
        <translation>Cambios, primero los recientes</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>All changes for %1</source>
        <translation>Todos los cambios de %1</translation>
    </message>
    <message>
        <source>All changes in this archive, by anyone</source>
        <translation>Todos los cambios de este repositorio, de cualquier persona</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Aún no se ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>retinacast::LossCurve</name>
    <message>
        <source>Loss curve</source>
        <translation>Curva de pérdida</translation>
    </message>
    <message>
        <source>Loss %L1 at step %L2 of %L3</source>
        <translation>Pérdida %L1 en el paso %L2 de %L3</translation>
    </message>
    <message>
        <source>The loss is drawn here while a model is trained.</source>
        <translation>La pérdida se dibuja aquí mientras se entrena un modelo.</translation>
    </message>
</context>
<context>
    <name>retinacast::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>A&amp;rchive</source>
        <translation>&amp;Repositorio</translation>
    </message>
    <message>
        <source>&amp;Patient</source>
        <translation>&amp;Paciente</translation>
    </message>
    <message>
        <source>V&amp;isit</source>
        <translation>V&amp;isita</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>The archive could not be opened. %1</source>
        <translation>No se pudo abrir el repositorio. %1</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>&amp;Importar archivos…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Importar archivos…</translation>
    </message>
    <message>
        <source>I&amp;mport Folder…</source>
        <translation>Importar &amp;carpeta…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Importar carpeta</translation>
    </message>
    <message>
        <source>Import folder…</source>
        <translation>Importar carpeta…</translation>
    </message>
    <message>
        <source>&amp;Add FAF Picture…</source>
        <translation>&amp;Añadir imagen FAF…</translation>
    </message>
    <message>
        <source>Add FAF Picture</source>
        <translation>Añadir imagen FAF</translation>
    </message>
    <message>
        <source>Add the E&amp;xample Patient</source>
        <translation>Añadir el paciente de &amp;ejemplo</translation>
    </message>
    <message>
        <source>Add the example patient</source>
        <translation>Añadir el paciente de ejemplo</translation>
    </message>
    <message>
        <source>&amp;Open Files Without Importing…</source>
        <translation>A&amp;brir archivos sin importar…</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open &amp;Folder Without Importing…</source>
        <translation>Ab&amp;rir carpeta sin importar…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Abrir el eje&amp;mplo</translation>
    </message>
    <message>
        <source>Open example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>Import the Open Sca&amp;n</source>
        <translation>Imp&amp;ortar el escaneo abierto</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Save Lines…</source>
        <translation>&amp;Guardar líneas…</translation>
    </message>
    <message>
        <source>&amp;Load Lines…</source>
        <translation>Cargar &amp;líneas…</translation>
    </message>
    <message>
        <source>Export This Scan&apos;s &amp;PDF…</source>
        <translation>Exportar el &amp;PDF de este escaneo…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Exportar PDF…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>Exportar &amp;datos…</translation>
    </message>
    <message>
        <source>&amp;Close and Go Back</source>
        <translation>Cerrar y &amp;volver</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Find &amp;Layers</source>
        <translation>&amp;Detectar las capas</translation>
    </message>
    <message>
        <source>&amp;Run Forecast</source>
        <translation>&amp;Calcular la predicción</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run forecast</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <translation>&amp;Modelos…</translation>
    </message>
    <message>
        <source>&amp;Train Models…</source>
        <translation>&amp;Entrenar modelos…</translation>
    </message>
    <message>
        <source>The report is still being written. Wait for it, or cancel it, and then quit.</source>
        <translation>El informe aún se está escribiendo. Espere o cancélelo, y salga después.</translation>
    </message>
    <message>
        <source>A model is being trained. Stop that in Analysis &gt; Train Models, and then quit.</source>
        <translation>Se está entrenando un modelo. Deténgalo en Análisis &gt; Entrenar modelos y salga después.</translation>
    </message>
    <message>
        <source>The report is still being sent. Wait for it, or cancel it, and then quit.</source>
        <translation>El informe aún se está enviando. Espere o cancélelo, y salga después.</translation>
    </message>
    <message>
        <source>The archive is still being worked on. Wait for that, or cancel it, and then quit.</source>
        <translation>Aún se está trabajando en el repositorio. Espere o cancélelo, y salga después.</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchDialog</name>
    <message>
        <source>The picture at the left</source>
        <translation>La imagen de la izquierda</translation>
    </message>
    <message>
        <source>The picture at the right</source>
        <translation>La imagen de la derecha</translation>
    </message>
    <message>
        <source>Registration between visits</source>
        <translation>Alineación entre visitas</translation>
    </message>
    <message>
        <source>&amp;Landmarks</source>
        <translation>&amp;Referencias</translation>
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
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Give Up the Landmarks</source>
        <translation>Descartar las referencias</translation>
    </message>
    <message>
        <source>Use the program&apos;s match</source>
        <translation>Usar la alineación del programa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Each change is saved at once, and outranks the program&apos;s match.</source>
        <translation>Cada cambio se guarda de inmediato y prevalece sobre la alineación del programa.</translation>
    </message>
    <message>
        <source>Choose pictures of two different visits.</source>
        <translation>Elija imágenes de dos visitas distintas.</translation>
    </message>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparando las visitas</translation>
    </message>
</context>
<context>
    <name>retinacast::MatchRepair</name>
    <message>
        <source>%1, %2: the open visit.</source>
        <translation>%1, %2: la visita abierta.</translation>
    </message>
    <message>
        <source>Visits left out: %1. %2</source>
        <translation>Visitas omitidas: %1. %2</translation>
    </message>
    <message>
        <source>Place Landmarks…</source>
        <translation>Colocar referencias…</translation>
    </message>
    <message>
        <source>%1, %2: not registered to the other visits. %3</source>
        <translation>%1, %2: no alineada con las demás visitas. %3</translation>
    </message>
    <message>
        <source>This eye has no other visit to register it to.</source>
        <translation>Este ojo no tiene otra visita con la que alinear.</translation>
    </message>
</context>
<context>
    <name>retinacast::MemberGrid</name>
    <message>
        <source>With a forecast, each feature&apos;s part in it is shown here.</source>
        <translation>Con una predicción, aquí se ve la parte de cada característica.</translation>
    </message>
    <message>
        <source>Each feature&apos;s map of the %1 slab, the atrophy that it alone predicts, and its share of the growth.</source>
        <translation>Por característica: su mapa de la franja %1, la atrofia que predice por sí sola y su parte del crecimiento.</translation>
    </message>
    <message>
        <source>Use %1 in the forecast</source>
        <translation>Usar %1 en la predicción</translation>
    </message>
    <message>
        <source>%1: map</source>
        <translation>%1: mapa</translation>
    </message>
    <message>
        <source>%1: activation</source>
        <translation>%1: activación</translation>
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
        <translation>Modelos en uso</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>La ficha del modelo</translation>
    </message>
    <message>
        <source>Use the Bundled Models</source>
        <translation>Usar los modelos incluidos</translation>
    </message>
    <message>
        <source>Forecast Models</source>
        <translation>Modelos de predicción</translation>
    </message>
    <message>
        <source>Import Other Models…</source>
        <translation>Importar otros modelos…</translation>
    </message>
    <message>
        <source>Choose One Model for Each Horizon</source>
        <translation>Elegir un modelo por plazo</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelos (*.safetensors)</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab and the FAF lesion</source>
        <translation>%1 meses, con la franja %2 y la lesión en FAF</translation>
    </message>
    <message>
        <source>%1 months, from the %2 slab</source>
        <translation>%1 meses, con la franja %2</translation>
    </message>
    <message>
        <source>These are the bundled models.</source>
        <translation>Estos son los modelos incluidos.</translation>
    </message>
    <message>
        <source>These models are from %1.</source>
        <translation>Estos modelos proceden de %1.</translation>
    </message>
    <message>
        <source>They run on: %1.</source>
        <translation>Se ejecutan en: %1.</translation>
    </message>
    <message>
        <source>Members, of width %1: %2.</source>
        <translation>Miembros, de anchura %1: %2.</translation>
    </message>
</context>
<context>
    <name>retinacast::Navigator</name>
    <message>
        <source>Someone else has changed this visit. Choose Visit &gt; Reload before you go on.</source>
        <translation>Otra persona ha cambiado esta visita. Elija Visita &gt; Recargar antes de seguir.</translation>
    </message>
    <message>
        <source>Someone else has moved or deleted this visit. Look for it in the list of patients.</source>
        <translation>Otra persona ha movido o eliminado esta visita. Búsquela en la lista de pacientes.</translation>
    </message>
    <message>
        <source>This visit has neither a scan nor a FAF picture. If one of its pictures is a FAF, say so with Visit &gt; Choose Series.</source>
        <translation>Esta visita no tiene escaneo ni imagen FAF. Si una de sus imágenes es una FAF, indíquelo en Visita &gt; Elegir series.</translation>
    </message>
    <message>
        <source>Opening the visit…</source>
        <translation>Abriendo la visita…</translation>
    </message>
    <message>
        <source>This visit is marked as ungradable, so it counts nowhere. Visit &gt; Return to Review undoes that.</source>
        <translation>Esta visita está marcada como no evaluable y no cuenta para nada. Visita &gt; Devolver a revisión lo deshace.</translation>
    </message>
    <message>
        <source>Without its eye and date, this visit is left out of the progression. Give them with Visit &gt; Move.</source>
        <translation>Sin ojo ni fecha, esta visita queda fuera de la progresión. Indíquelos en Visita &gt; Mover.</translation>
    </message>
    <message>
        <source>Nothing can be measured without a scale. Give it with Visit &gt; Give the Scale.</source>
        <translation>Sin escala no se puede medir nada. Use Visita &gt; Indicar la escala.</translation>
    </message>
    <message>
        <source>This patient has no scan and no FAF picture. Add some with File &gt; Import Files.</source>
        <translation>Este paciente no tiene escaneos ni imágenes FAF. Use Archivo &gt; Importar archivos.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s first visit.</source>
        <translation>Esta es la primera visita del ojo.</translation>
    </message>
    <message>
        <source>This is the eye&apos;s latest visit.</source>
        <translation>Esta es la última visita del ojo.</translation>
    </message>
    <message>
        <source>The archive has no visit of the other eye.</source>
        <translation>El repositorio no tiene visitas del otro ojo.</translation>
    </message>
</context>
<context>
    <name>retinacast::Opener</name>
    <message>
        <source>Looking through the files…</source>
        <translation>Examinando los archivos…</translation>
    </message>
    <message>
        <source>Reading the scan…</source>
        <translation>Leyendo el escaneo…</translation>
    </message>
</context>
<context>
    <name>retinacast::PairCounter</name>
    <message>
        <source>Counting the pairs…</source>
        <translation>Contando los pares…</translation>
    </message>
    <message>
        <source>%1 months: pairs %L2, eyes %L3, patients %L4</source>
        <translation>%1 meses: pares %L2, ojos %L3, pacientes %L4</translation>
    </message>
    <message>
        <source>A pair is a scan and its follow-up. Training names and leaves out those whose pictures prove unsuitable.</source>
        <translation>Un par es un escaneo y su seguimiento. El entrenamiento indica y descarta aquellos cuyas imágenes resultan inadecuadas.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientChooser</name>
    <message>
        <source>A patient who is in the archive</source>
        <translation>Un paciente del repositorio</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>A new patient</source>
        <translation>Un paciente nuevo</translation>
    </message>
    <message>
        <source>Search for a patient</source>
        <translation>Buscar un paciente</translation>
    </message>
    <message>
        <source>Search by name, ID or date of birth</source>
        <translation>Buscar por nombre, ID o fecha de nacimiento</translation>
    </message>
    <message>
        <source>No patient matches.</source>
        <translation>Ningún paciente coincide.</translation>
    </message>
    <message>
        <source>Select the patient in the list, or choose a new patient.</source>
        <translation>Seleccione el paciente en la lista, o elija un paciente nuevo.</translation>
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
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Año-mes-día, si se conoce</translation>
    </message>
    <message>
        <source>Looking for this ID in the archive…</source>
        <translation>Buscando este identificador en el archivo…</translation>
    </message>
    <message>
        <source>Give the patient an ID.</source>
        <translation>Asigne un ID al paciente.</translation>
    </message>
    <message>
        <source>Another patient has this ID: %1. Give a different one.</source>
        <translation>Otro paciente tiene este ID: %1. Indique uno distinto.</translation>
    </message>
    <message>
        <source>Give the date of birth as year-month-day, such as 1980-05-31.</source>
        <translation>Escriba la fecha de nacimiento como año-mes-día, por ejemplo 1980-05-31.</translation>
    </message>
</context>
<context>
    <name>retinacast::PatientPage</name>
    <message>
        <source>Search for a patient</source>
        <translation>Buscar un paciente</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>Última visita</translation>
    </message>
    <message>
        <source>Simulated patient</source>
        <translation>Paciente simulado</translation>
    </message>
    <message>
        <source>The patient&apos;s visits</source>
        <translation>Las visitas del paciente</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>DDAF</source>
        <translation>DDAF</translation>
    </message>
    <message>
        <source>RPE loss</source>
        <translation>Pérdida de EPR</translation>
    </message>
    <message>
        <source>EZ loss</source>
        <translation>Pérdida de EZ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Name, ID or date of birth</source>
        <translation>Nombre, ID o fecha de nacimiento</translation>
    </message>
    <message>
        <source>No patient matches. Try a part of the name or of the ID.</source>
        <translation>Ningún paciente coincide. Pruebe con parte del nombre o del ID.</translation>
    </message>
    <message>
        <source>Days with visits: %L1. Not yet reviewed: %L2.</source>
        <translation>Días con visitas: %L1. Aún sin revisar: %L2.</translation>
    </message>
    <message>
        <source>This patient has no visits.</source>
        <translation>Este paciente no tiene visitas.</translation>
    </message>
    <message>
        <source>Select a patient.</source>
        <translation>Seleccione un paciente.</translation>
    </message>
    <message>
        <source>may be of another eye</source>
        <translation>puede ser de otro ojo</translation>
    </message>
    <message>
        <source>Latest treatment: %1</source>
        <translation>Último tratamiento: %1</translation>
    </message>
    <message>
        <source>Patients in the archive: %L1</source>
        <translation>Pacientes en el repositorio: %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::PicturesOfVisits</name>
    <message>
        <source>Comparing the visits</source>
        <translation>Comparando las visitas</translation>
    </message>
    <message>
        <source>The other point of each pair is only a guess. Drag it onto its branching before you add a third pair.</source>
        <translation>El otro punto de cada par es solo una estimación. Arrástrelo a su bifurcación antes de añadir un tercer par.</translation>
    </message>
    <message>
        <source>give up the landmarks</source>
        <translation>descartar las referencias</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousLoader</name>
    <message>
        <source>Reading the previous visit…</source>
        <translation>Leyendo la visita anterior…</translation>
    </message>
    <message>
        <source>The previous outline was not carried forward. %1</source>
        <translation>No se trasladó el contorno anterior. %1</translation>
    </message>
    <message>
        <source>carry the outline forward</source>
        <translation>trasladar el contorno</translation>
    </message>
    <message>
        <source>The lesion was changed meanwhile, so nothing was carried forward.</source>
        <translation>La lesión cambió entretanto, así que no se trasladó nada.</translation>
    </message>
    <message>
        <source>Carrying the outline forward…</source>
        <translation>Trasladando el contorno…</translation>
    </message>
</context>
<context>
    <name>retinacast::PreviousView</name>
    <message>
        <source>The previous visit&apos;s FAF</source>
        <translation>La FAF de la visita anterior</translation>
    </message>
    <message>
        <source>Show the Previous Visit</source>
        <translation>Mostrar la visita anterior</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Carry Its Outline Forward</source>
        <translation>Trasladar su contorno</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Register to It by Hand…</source>
        <translation>Alinear a mano con ella…</translation>
    </message>
    <message>
        <source>Previous visit</source>
        <translation>Visita anterior</translation>
    </message>
    <message>
        <source>Carry forward</source>
        <translation>Trasladar</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Referencias…</translation>
    </message>
    <message>
        <source>Previous visit · %1 · DDAF %2</source>
        <translation>Visita anterior · %1 · DDAF %2</translation>
    </message>
    <message>
        <source>Not registered to this visit</source>
        <translation>No alineada con esta visita</translation>
    </message>
    <message>
        <source>Its outline is not approved.</source>
        <translation>Su contorno no está aprobado.</translation>
    </message>
    <message>
        <source>DDAF since then: %1 gained (filled), %2 lost.</source>
        <translation>DDAF desde entonces: %1 más (relleno), %2 menos.</translation>
    </message>
    <message>
        <source>Left out as last time: %1 (dotted).</source>
        <translation>Excluido como la última vez: %1 (punteado).</translation>
    </message>
</context>
<context>
    <name>retinacast::ProgressionStep</name>
    <message>
        <source>Progression</source>
        <translation>Progresión</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>&amp;Both Eyes</source>
        <translation>&amp;Ambos ojos</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>Al&amp;ternar</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>S&amp;ame B-scan</source>
        <translation>&amp;Mismo B-scan</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>&amp;Earlier Visit</source>
        <translation>V&amp;isita anterior</translation>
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
        <translation>&amp;Visita posterior</translation>
    </message>
    <message>
        <source>Compare the &amp;Other Eye</source>
        <translation>Comparar el &amp;otro ojo</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Open the Second &amp;Visit</source>
        <translation>Abrir la &amp;segunda visita</translation>
    </message>
    <message>
        <source>Register the Visits by Hand…</source>
        <translation>Alinear las visitas a mano…</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Landmarks…</source>
        <translation>Referencias…</translation>
    </message>
</context>
<context>
    <name>retinacast::RegistrationStep</name>
    <message>
        <source>Registration</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>to approve</source>
        <translation>por aprobar</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>&amp;Approve the Registration</source>
        <translation>Aprobar &amp;la alineación</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&amp;Register Again</source>
        <translation>Alinear de &amp;nuevo</translation>
    </message>
    <message>
        <source>Sa&amp;ve Landmarks…</source>
        <translation>&amp;Guardar referencias…</translation>
    </message>
    <message>
        <source>&amp;Load Landmarks…</source>
        <translation>Cargar re&amp;ferencias…</translation>
    </message>
    <message>
        <source>Register again</source>
        <translation>Alinear de nuevo</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
</context>
<context>
    <name>retinacast::ReportStep</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Las páginas del informe</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>Seudonimizado</translation>
    </message>
    <message>
        <source>Add the appendix</source>
        <translation>Añadir el anexo</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Export Data…</source>
        <translation>&amp;Exportar datos…</translation>
    </message>
    <message>
        <source>Send to the PA&amp;CS…</source>
        <translation>Enviar al PA&amp;CS…</translation>
    </message>
    <message>
        <source>Show &amp;Whole Pages</source>
        <translation>&amp;Mostrar páginas enteras</translation>
    </message>
    <message>
        <source>Leaves out names, identifiers, calendar dates and all free text.</source>
        <translation>Omite nombres, identificadores, fechas y todo texto libre.</translation>
    </message>
    <message>
        <source>Shorten the comment to %1 characters.</source>
        <translation>Acorte el comentario a %1 caracteres.</translation>
    </message>
    <message>
        <source>Drawing the report</source>
        <translation>Dibujando el informe</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Guardando el informe</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>El informe está en %1</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Printing the report</source>
        <translation>Imprimiendo el informe</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>El informe se envió a la impresora.</translation>
    </message>
</context>
<context>
    <name>retinacast::ReviewPanel</name>
    <message>
        <source>B-scans to review</source>
        <translation>B-scans por revisar</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful B-scan</source>
        <translation>&amp;Siguiente B-scan dudoso</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Accept This B-scan and Go On</source>
        <translation>&amp;Aceptar este B-scan y seguir</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>This B-scan Is &amp;Ungradable</source>
        <translation>&amp;Este B-scan no es evaluable</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Ungradable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>B-scans to carry to, on each side</source>
        <translation>B-scans a los que propagar, a cada lado</translation>
    </message>
    <message>
        <source>± </source>
        <translation>± </translation>
    </message>
    <message>
        <source>&amp;Carry the Last Correction to the Neighbours</source>
        <translation>&amp;Propagar la última corrección a los vecinos</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Carry to neighbours</source>
        <translation>Propagar a vecinos</translation>
    </message>
    <message>
        <source>There are no lines yet.</source>
        <translation>Aún no hay líneas.</translation>
    </message>
    <message>
        <source>B-scan %L1: %L2 % doubtful</source>
        <translation>B-scan %L1: %L2 % dudoso</translation>
    </message>
    <message>
        <source>None is doubtful.</source>
        <translation>Ninguno es dudoso.</translation>
    </message>
    <message>
        <source>Worst first. Doubtful lines are dotted.</source>
        <translation>Primero los peores. Las líneas dudosas van punteadas.</translation>
    </message>
    <message>
        <source>B-scan %L1: ungradable</source>
        <translation>B-scan %L1: no evaluable</translation>
    </message>
</context>
<context>
    <name>retinacast::ScaleForm</name>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>As the device states it</source>
        <translation>Según indica el equipo</translation>
    </message>
    <message>
        <source>The nominal scale</source>
        <translation>La escala nominal</translation>
    </message>
    <message>
        <source>As given before</source>
        <translation>La indicada antes</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Measured: typed in below</source>
        <translation>Medida: se escribe abajo</translation>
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
        <translation>Profundidad del píxel</translation>
    </message>
    <message>
        <source>Width of a pixel</source>
        <translation>Anchura del píxel</translation>
    </message>
    <message>
        <source>Size of a pixel</source>
        <translation>Tamaño del píxel</translation>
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
        <translation>Indique la escala, en micrómetros.</translation>
    </message>
</context>
<context>
    <name>retinacast::ScannedAreaView</name>
    <message>
        <source>missing</source>
        <translation>sin dato</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesForm</name>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Right (OD)</source>
        <translation>Derecho (OD)</translation>
    </message>
    <message>
        <source>Left (OS)</source>
        <translation>Izquierdo (OS)</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>El escaneo</translation>
    </message>
    <message>
        <source>The FAF picture</source>
        <translation>La imagen FAF</translation>
    </message>
    <message>
        <source>The selected series (%L1)</source>
        <translation>Las series seleccionadas (%L1)</translation>
    </message>
    <message>
        <source>The file gives its eye, date and scale.</source>
        <translation>El archivo indica el ojo, la fecha y la escala.</translation>
    </message>
    <message>
        <source>The file says that this picture is no blue autofluorescence.</source>
        <translation>Según el archivo, esta imagen no es autofluorescencia azul.</translation>
    </message>
    <message>
        <source>It is blue autofluorescence (FAF)</source>
        <translation>Es autofluorescencia azul (FAF)</translation>
    </message>
    <message>
        <source>No, it is a fundus picture</source>
        <translation>No, es una imagen de fondo de ojo</translation>
    </message>
    <message>
        <source>No, it is an OCT B-scan</source>
        <translation>No, es un B-scan de OCT</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identificador del paciente</translation>
    </message>
    <message>
        <source>Asked for later, if empty</source>
        <translation>Se pedirá después, si queda vacío</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>Como en la lista</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Year-month-day, if known</source>
        <translation>Año-mes-día, si se conoce</translation>
    </message>
    <message>
        <source>Which date does %1 mean?</source>
        <translation>¿Qué fecha indica %1?</translation>
    </message>
    <message>
        <source>First B-scan</source>
        <translation>Primer B-scan</translation>
    </message>
    <message>
        <source>Not known: taken as inferior</source>
        <translation>Se desconoce: se toma como inferior</translation>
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
        <translation>Su nombre puede indicar dos fechas. Selecciónela y elija una.</translation>
    </message>
    <message>
        <source>Only a FAF picture is shown beside a scan. Say that it is one, or untick it in the list.</source>
        <translation>Junto a un escaneo solo se muestra una imagen FAF. Indique que lo es, o desmárquela en la lista.</translation>
    </message>
    <message>
        <source>Without a scale, the scan can only be viewed.</source>
        <translation>Sin escala, el escaneo solo se puede ver.</translation>
    </message>
    <message>
        <source>This scale is that of an average eye, so areas will be estimates.</source>
        <translation>Esta escala es la de un ojo medio, así que las áreas serán estimaciones.</translation>
    </message>
    <message>
        <source>This scan can be viewed and segmented. Only a volume gets maps and a forecast.</source>
        <translation>Este escaneo se puede ver y segmentar. Solo un volumen tiene mapas y predicción.</translation>
    </message>
    <message>
        <source>Without the eye, there is no forecast.</source>
        <translation>Sin saber el ojo no hay predicción.</translation>
    </message>
</context>
<context>
    <name>retinacast::SeriesTree</name>
    <message>
        <source>OCT volume</source>
        <translation>Volumen OCT</translation>
    </message>
    <message>
        <source>OCT line</source>
        <translation>Línea OCT</translation>
    </message>
    <message>
        <source>OCT circle</source>
        <translation>Círculo OCT</translation>
    </message>
    <message>
        <source>OCT radial scan</source>
        <translation>Escaneo OCT radial</translation>
    </message>
    <message>
        <source>OCT scan</source>
        <translation>Escaneo OCT</translation>
    </message>
    <message>
        <source>FAF</source>
        <translation>FAF</translation>
    </message>
    <message>
        <source>Localizer (opens with its scan)</source>
        <translation>Localizador (se abre con su escaneo)</translation>
    </message>
    <message>
        <source>Infrared picture</source>
        <translation>Imagen infrarroja</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Picture, not FAF</source>
        <translation>Imagen, no FAF</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>Scans and pictures that were found</source>
        <translation>Escaneos e imágenes encontrados</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Identificador del paciente</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Which date</source>
        <translation>Qué fecha</translation>
    </message>
</context>
<context>
    <name>retinacast::Session</name>
    <message>
        <source>The archive can be read again</source>
        <translation>El repositorio se puede leer de nuevo</translation>
    </message>
    <message>
        <source>Running the forecast…</source>
        <translation>Calculando la predicción…</translation>
    </message>
    <message>
        <source>Finding the layers…</source>
        <translation>Detectando las capas…</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Franja</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>%L1 mm to the right</source>
        <translation>%L1 mm a la derecha</translation>
    </message>
    <message>
        <source>%L1 mm to the left</source>
        <translation>%L1 mm a la izquierda</translation>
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
        <translation>Desde la fóvea: %1, %2</translation>
    </message>
    <message>
        <source>B-scan %1, A-scan %2</source>
        <translation>B-scan %1, A-scan %2</translation>
    </message>
    <message numerus="yes">
        <source>Point here to read %n more.</source>
        <translation>
            <numerusform>Apunte aquí para leer %n más.</numerusform>
            <numerusform>Apunte aquí para leer %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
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
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>This visit has no FAF picture. Add one with File &gt; Add FAF Picture.</source>
        <translation>Esta visita no tiene imagen FAF. Use Archivo &gt; Añadir imagen FAF.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This visit has no OCT scan.</source>
        <translation>Esta visita no tiene escaneo OCT.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingDialog</name>
    <message>
        <source>Unusable rows and scores</source>
        <translation>Filas inservibles y resultados</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Train Models</source>
        <translation>Entrenar modelos</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Use These Models</source>
        <translation>Usar estos modelos</translation>
    </message>
    <message>
        <source>Stopped. With the same settings, Train goes on from the last checkpoint.</source>
        <translation>Detenido. Con los mismos ajustes, Entrenar sigue desde el último punto de control.</translation>
    </message>
    <message>
        <source>The folder already holds a model for one of these horizons. It is kept if the same settings and data made it, and otherwise replaced.</source>
        <translation>La carpeta ya contiene un modelo para uno de estos plazos. Se conserva si procede de los mismos ajustes y datos; si no, se reemplaza.</translation>
    </message>
    <message>
        <source>Checking the cohort and mapping its scans…</source>
        <translation>Comprobando la cohorte y calculando sus mapas…</translation>
    </message>
    <message>
        <source>The models are in %1</source>
        <translation>Los modelos están en %1</translation>
    </message>
    <message>
        <source>Training for %1 months.</source>
        <translation>Entrenando para el plazo de %1 meses.</translation>
    </message>
    <message numerus="yes">
        <source>About %n min left for this horizon.</source>
        <translation>
            <numerusform>Queda alrededor de %n min para este plazo.</numerusform>
            <numerusform>Quedan unos %n min para este plazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is running. Press Stop before you close this.</source>
        <translation>El entrenamiento está en curso. Pulse Detener antes de cerrar.</translation>
    </message>
</context>
<context>
    <name>retinacast::TrainingForm</name>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>A cohort table</source>
        <translation>Una tabla de cohorte</translation>
    </message>
    <message>
        <source>The archive&apos;s approved visits</source>
        <translation>Las visitas aprobadas del repositorio</translation>
    </message>
    <message>
        <source>Cohort table</source>
        <translation>Tabla de cohorte</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Folder for the models</source>
        <translation>Carpeta de los modelos</translation>
    </message>
    <message>
        <source>Model to fine-tune</source>
        <translation>Modelo que afinar</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelos (*.safetensors)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>What the models learn from</source>
        <translation>De qué aprenden los modelos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Horizons in months</source>
        <translation>Plazos en meses</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Franja</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminada</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>La publicada</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>Según la receta</translation>
    </message>
</context>
<context>
    <name>retinacast::TrendLegend</name>
    <message>
        <source>rings of growth, from the first visit to the latest</source>
        <translation>anillos de crecimiento, de la primera a la última visita</translation>
    </message>
    <message>
        <source>expected in %1 months</source>
        <translation>esperado en %1 meses</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>fóvea</translation>
    </message>
</context>
<context>
    <name>retinacast::UnsavedWork</name>
    <message>
        <source>Unsaved Corrections</source>
        <translation>Correcciones sin guardar</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your corrections to the open scan have not been saved.</source>
        <translation>Sus correcciones del escaneo abierto no se han guardado.</translation>
    </message>
    <message>
        <source>Save Lines…</source>
        <translation>Guardar líneas…</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s lesion have not been saved.</source>
        <translation>Sus correcciones de la lesión de la FAF no se han guardado.</translation>
    </message>
    <message>
        <source>Save Mask…</source>
        <translation>Guardar máscara…</translation>
    </message>
    <message>
        <source>Earlier versions that you approved are not in the archive. To keep them, choose File &gt; Import the Open Scan.</source>
        <translation>Hay versiones anteriores que usted aprobó y que no están en el archivo. Para conservarlas, importe la exploración abierta desde el menú Archivo.</translation>
    </message>
    <message>
        <source>Your corrections to the FAF&apos;s landmarks have not been saved.</source>
        <translation>Sus correcciones de las referencias de la FAF no se han guardado.</translation>
    </message>
    <message>
        <source>Save Landmarks…</source>
        <translation>Guardar referencias…</translation>
    </message>
    <message>
        <source>Your last changes to this visit are not in the archive. %1</source>
        <translation>Sus últimos cambios en esta visita no están en el repositorio. %1</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translation>Guardar de nuevo</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitComparison</name>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>First visit</source>
        <translation>Primera visita</translation>
    </message>
    <message>
        <source>Second visit</source>
        <translation>Segunda visita</translation>
    </message>
    <message>
        <source>The first visit&apos;s picture</source>
        <translation>La imagen de la primera visita</translation>
    </message>
    <message>
        <source>The second visit&apos;s picture</source>
        <translation>La imagen de la segunda visita</translation>
    </message>
    <message>
        <source>The eye&apos;s visits</source>
        <translation>Las visitas del ojo</translation>
    </message>
    <message>
        <source>%1 was measured at no visit of this eye.</source>
        <translation>%1 no se midió en ninguna visita de este ojo.</translation>
    </message>
    <message>
        <source>Not registered to the other visits</source>
        <translation>Sin alinear con las demás visitas</translation>
    </message>
</context>
<context>
    <name>retinacast::VisitSaver</name>
    <message>
        <source>The last change to the visit that was open before is lost. %1</source>
        <translation>Se perdió el último cambio de la visita abierta antes. %1</translation>
    </message>
    <message>
        <source>The connection to the server is lost. Your change is kept in this window, and is saved as soon as the server is back. %1</source>
        <translation>Se perdió la conexión con el servidor. Su cambio se conserva en esta ventana y se guardará en cuanto vuelva el servidor. %1</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Visit &gt; Reload shows the visit as it is now.</source>
        <translation>Su cambio no se guardó. %1 Visita &gt; Recargar muestra la visita tal como está ahora.</translation>
    </message>
    <message>
        <source>Your change was not saved. %1 Mend that, and choose Visit &gt; Save Again.</source>
        <translation>Su cambio no se guardó. %1 Corríjalo y elija Visita &gt; Guardar de nuevo.</translation>
    </message>
</context>
<context>
    <name>retinacast::VolumeView</name>
    <message>
        <source>On the %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Show the &amp;Volume</source>
        <translation>&amp;Mostrar el volumen</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Cut at the B-scan</source>
        <translation>&amp;Cortar en el B-scan</translation>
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
        <translation>&amp;Qué proyectar</translation>
    </message>
    <message>
        <source>The chosen map</source>
        <translation>El mapa elegido</translation>
    </message>
    <message>
        <source>EZ and RPE loss</source>
        <translation>Pérdida de EZ y EPR</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>La predicción</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Ninguna imagen</translation>
    </message>
    <message>
        <source>&amp;Where to Drape</source>
        <translation>&amp;Dónde proyectar</translation>
    </message>
    <message>
        <source>More surfaces:</source>
        <translation>Más superficies:</translation>
    </message>
    <message>
        <source>More &amp;Surfaces</source>
        <translation>Más &amp;superficies</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it. Click to move the cursor.</source>
        <translation>Arrastre o use las flechas para girarlo. Haga clic para mover el cursor.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.2, which this display does not offer. A newer graphics driver may. All other views work without it.</source>
        <translation>La vista 3D requiere OpenGL 3.2, que esta pantalla no ofrece. Quizá sí con un controlador gráfico más reciente. Las demás vistas funcionan sin él.</translation>
    </message>
    <message>
        <source>Depth × %L1</source>
        <translation>Profundidad × %L1</translation>
    </message>
</context>
<context>
    <name>retinacast::WorkFiles</name>
    <message>
        <source>Nothing was written, because another scan was opened meanwhile.</source>
        <translation>No se escribió nada, porque entretanto se abrió otro escaneo.</translation>
    </message>
    <message>
        <source>Nothing was loaded, because another scan was opened meanwhile.</source>
        <translation>No se cargó nada, porque entretanto se abrió otro escaneo.</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No report was written, because the visit is closed or not saved.</source>
        <translation>No se escribió ningún informe, porque la visita está cerrada o sin guardar.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Escribiendo el informe…</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>El informe está en %1</translation>
    </message>
    <message>
        <source>Save Lines</source>
        <translation>Guardar líneas</translation>
    </message>
    <message>
        <source>Lines (*.nrrd)</source>
        <translation>Líneas (*.nrrd)</translation>
    </message>
    <message>
        <source>The lines are in %1</source>
        <translation>Las líneas están en %1</translation>
    </message>
    <message>
        <source>Load Lines</source>
        <translation>Cargar líneas</translation>
    </message>
    <message>
        <source>load lines</source>
        <translation>cargar líneas</translation>
    </message>
    <message>
        <source>Save Landmarks</source>
        <translation>Guardar referencias</translation>
    </message>
    <message>
        <source>Landmarks (*.csv)</source>
        <translation>Referencias (*.csv)</translation>
    </message>
    <message>
        <source>The landmarks are in %1</source>
        <translation>Las referencias están en %1</translation>
    </message>
    <message>
        <source>Save Mask</source>
        <translation>Guardar máscara</translation>
    </message>
    <message>
        <source>Mask (*.png)</source>
        <translation>Máscara (*.png)</translation>
    </message>
    <message>
        <source>The mask is in %1</source>
        <translation>La máscara está en %1</translation>
    </message>
    <message>
        <source>Load Landmarks</source>
        <translation>Cargar referencias</translation>
    </message>
    <message>
        <source>Landmarks (*.csv *.tsv *.txt)</source>
        <translation>Referencias (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>load landmarks</source>
        <translation>cargar referencias</translation>
    </message>
    <message>
        <source>Load Mask</source>
        <translation>Cargar máscara</translation>
    </message>
    <message>
        <source>Pictures (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</source>
        <translation>Imágenes (*.png *.tif *.tiff *.bmp *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>load a mask</source>
        <translation>cargar una máscara</translation>
    </message>
</context>
<context>
    <name>retinacast::WorklistPage</name>
    <message>
        <source>Visits to list</source>
        <translation>Visitas que listar</translation>
    </message>
    <message>
        <source>The checks find nothing.</source>
        <translation>Las comprobaciones no encuentran nada.</translation>
    </message>
    <message>
        <source>Visits, worst eye first</source>
        <translation>Visitas, primero el peor ojo</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>The worst eye is at the top, with its visits in order of time. Return opens one. There, %1 approves it and opens the next, %2 marks it as ungradable, and %3 leaves it for later.</source>
        <translation>El peor ojo está arriba, con sus visitas en orden cronológico. Intro abre una. Allí, %1 la aprueba y abre la siguiente, %2 la marca como no evaluable y %3 la deja para después.</translation>
    </message>
    <message>
        <source>No visit needs review. Those that you import will appear here.</source>
        <translation>Ninguna visita requiere revisión. Las que importe aparecerán aquí.</translation>
    </message>
    <message>
        <source>No visit has been approved yet.</source>
        <translation>Aún no se ha aprobado ninguna visita.</translation>
    </message>
    <message>
        <source>No visit is marked as ungradable.</source>
        <translation>Ninguna visita está marcada como no evaluable.</translation>
    </message>
    <message>
        <source>Need review (%L1)</source>
        <translation>Por revisar (%L1)</translation>
    </message>
    <message>
        <source>Approved (%L1)</source>
        <translation>Aprobadas (%L1)</translation>
    </message>
    <message>
        <source>Ungradable (%L1)</source>
        <translation>No evaluables (%L1)</translation>
    </message>
</context>
</TS>
