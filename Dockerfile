FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source && useradd --create-home trainer
USER trainer
WORKDIR /home/trainer
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8501/health')"]
ENTRYPOINT ["durak-trainer", "--no-browser", "--lan"]
