# Serves the project or model at /model, with no torch. See docs/deployment.md.
FROM python:3.11-slim

WORKDIR /build
COPY pyproject.toml README.md requirements.lock ./
COPY src src
RUN pip install --no-cache-dir --constraint requirements.lock ".[postgresql]" \
    && useradd --create-home slotwise \
    && install --directory --owner slotwise /data

USER slotwise
# One chat downloads T5 and the sentence encoder and builds the engine, so no container has to.
RUN slotwise demo --folder /tmp/demo </dev/null && rm -r /tmp/demo
WORKDIR /data
VOLUME /data
ENV SLOTWISE_STORE=sqlite:////data/store.sqlite
EXPOSE 5005
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import httpx, os; httpx.get('http://127.0.0.1:5005/ready', headers={'Authorization': 'Bearer ' + os.environ['SLOTWISE_KEY']}, trust_env=False).raise_for_status()"]
ENTRYPOINT ["slotwise", "serve", "/model", "--host", "0.0.0.0"]
